#include "tp-crew.h"

#include <pthread.h>
#include <stdatomic.h>

/* Ten times what any work needs. The usual 8 MiB for each of many cores would leave no addresses
 * for anything else under `ulimit -v`. */
#define STACK_BYTES (512 << 10)

typedef struct {
  const TpProblem *problem;
  gsize n_items;
  gsize grain;
  TpCrewRangeFunc func;
  gpointer data;
  atomic_size_t next;
} Supply;

void
tp_crew_run (int n_threads, GThreadFunc func, gpointer data)
{
  pthread_t threads[TP_MAX_THREADS];
  pthread_attr_t attributes;
  int started = 0;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_BYTES);
  while (started < MIN (n_threads, TP_MAX_THREADS) - 1 &&
         pthread_create (&threads[started], &attributes, func, data) == 0)
    started++;
  pthread_attr_destroy (&attributes);

  func (data);

  while (started > 0)
    pthread_join (threads[--started], NULL);
}

static gpointer
take_ranges (gpointer data)
{
  Supply *supply = data;

  while (!tp_problem_should_stop (supply->problem, NULL)) {
    gsize begin = atomic_fetch_add (&supply->next, supply->grain);

    if (begin >= supply->n_items)
      break;
    supply->func (begin, MIN (begin + supply->grain, supply->n_items), supply->data);
  }
  return NULL;
}

gboolean
tp_crew_for_each (const TpProblem *problem, gsize n_items, gsize grain, TpCrewRangeFunc func,
                  gpointer data, GError **error)
{
  Supply supply = { problem, n_items, grain, func, data };
  gsize n_ranges = (n_items + grain - 1) / grain;

  tp_crew_run ((int) MIN ((gsize) problem->options.threads, n_ranges), take_ranges, &supply);
  return !tp_problem_should_stop (problem, error);
}
