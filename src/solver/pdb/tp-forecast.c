#include "tp-forecast.h"

/* Until an iteration is this large, the growth from the one before says little. */
#define RELIABLE_SIZE 100000
#define USUAL_GROWTH 6.0

/* The growth sinks towards that of a blind search, by about this factor in each iteration. */
#define EASING 0.97
#define LEAST_GROWTH 2.0

void
tp_forecast_record (TpForecast *forecast, guint64 expanded)
{
  forecast->total += expanded;
  forecast->earlier = forecast->last;
  forecast->last = expanded;
}

static double
ease (double growth)
{
  return MAX (growth * EASING, LEAST_GROWTH);
}

/* From the last iteration to the next. */
static double
next_growth (const TpForecast *forecast)
{
  if (forecast->last < RELIABLE_SIZE || forecast->earlier == 0)
    return USUAL_GROWTH;
  return ease ((double) forecast->last / (double) forecast->earlier);
}

double
tp_forecast_next (const TpForecast *forecast)
{
  return (double) forecast->last * next_growth (forecast);
}

/* An iteration that outgrows the prediction is always nearly done. */
static double
current_size (const TpForecast *forecast, guint64 expanded)
{
  return MAX (tp_forecast_next (forecast), 1.05 * (double) expanded);
}

double
tp_forecast_left (const TpForecast *forecast, int bound, guint64 expanded, int length)
{
  double size = current_size (forecast, expanded);
  double left = size - (double) expanded;
  double growth = next_growth (forecast);

  for (bound += 2; bound < length && left < 1e100; bound += 2) {
    growth = ease (growth);
    size *= growth;
    left += size;
  }
  return left;
}

void
tp_forecast_publish (const TpForecast *forecast, int bound, guint64 expanded, TpMonitor *monitor)
{
  if (forecast->last < RELIABLE_SIZE)
    return;

  int best_length = tp_monitor_get_progress (monitor).best_length;
  double seconds = (double) (g_get_monotonic_time () - forecast->start) / G_USEC_PER_SEC;
  double pace = seconds / (double) (forecast->total + expanded);
  double left =
      best_length < 0 ? -1 : pace * tp_forecast_left (forecast, bound, expanded, best_length);

  tp_monitor_set_estimate (monitor, (double) expanded / current_size (forecast, expanded), left);
}
