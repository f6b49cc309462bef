/* Work shared among threads. */

#pragma once

#include "tp-problem.h"

#define TP_MAX_THREADS 256

/* Runs `func` on up to `n_threads` threads at once, the caller's included, and waits for them all.
 * If the system grants fewer, fewer run, so `func` must take its work from a common supply. */
void tp_crew_run (int n_threads, GThreadFunc func, gpointer data);

/* Handles the items from `begin` up to `end`, in a few milliseconds at most. */
typedef void (*TpCrewRangeFunc) (gsize begin, gsize end, gpointer data);

/* Covers `n_items` in ranges of `grain` on the problem's threads, or fails once it should stop. */
gboolean tp_crew_for_each (const TpProblem *problem, gsize n_items, gsize grain,
                           TpCrewRangeFunc func, gpointer data, GError **error);
