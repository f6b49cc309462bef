/* Predicts the work of IDA* from the iterations so far: each is a multiple of the last, and that
 * multiple shrinks slowly. */

#pragma once

#include "tp-monitor.h"

typedef struct {
  gint64 start;    /* in monotonic time */
  guint64 total;   /* positions in all finished iterations */
  guint64 last;    /* in the last one */
  guint64 earlier; /* in the one before it */
} TpForecast;

void tp_forecast_record (TpForecast *forecast, guint64 expanded);

/* How many positions the next iteration will expand. */
double tp_forecast_next (const TpForecast *forecast);

/* How many are left until no solution shorter than `length` remains, when the iteration with
 * `bound` has expanded `expanded`. */
double tp_forecast_left (const TpForecast *forecast, int bound, guint64 expanded, int length);

/* Sets the monitor's fraction and estimate as tp_pdb_search() describes them. */
void tp_forecast_publish (const TpForecast *forecast, int bound, guint64 expanded,
                          TpMonitor *monitor);
