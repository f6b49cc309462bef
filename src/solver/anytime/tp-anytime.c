#include "tp-anytime.h"

#include "tp-bound.h"
#include "tp-construct.h"
#include "tp-crew.h"
#include "tp-improver.h"
#include "tp-prover.h"

#include <stdatomic.h>

static const TpMethod constructive = { "constructive", N_ ("Line by line") };

void
tp_anytime_begin (const TpProblem *problem)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();

  tp_construct (problem->board, problem->goal, moves);
  tp_monitor_raise_bound (problem->monitor, tp_lower_bound (problem->board, problem->goal));
  tp_problem_offer (problem, moves, constructive);
}

static void
prove (const TpProblem *problem)
{
  g_autoptr (TpProver) prover = tp_prover_new (problem->board, problem->goal);

  while (tp_prover_get_solution (prover) == NULL && !tp_problem_is_over (problem)) {
    tp_monitor_add_expanded (problem->monitor, tp_prover_run (prover, 10000));
    tp_monitor_raise_bound (problem->monitor, tp_prover_get_bound (prover));
  }
  if (tp_prover_get_solution (prover) != NULL)
    tp_problem_offer (problem, tp_prover_get_solution (prover), TP_METHOD_IDASTAR);
}

typedef struct {
  const TpProblem *problem;
  atomic_int started;
} Team;

static gpointer
work (gpointer data)
{
  Team *team = data;
  int number = atomic_fetch_add (&team->started, 1);

  if (number == 0)
    prove (team->problem);
  else
    tp_improve (team->problem, number);
  return NULL;
}

gboolean
tp_anytime_search (const TpProblem *problem, GError **error)
{
  Team team = { problem };

  tp_monitor_set_phase (problem->monitor, TP_PHASE_IMPROVING);
  tp_crew_run (MAX (problem->options.threads, 2), work, &team);
  return tp_problem_is_proven (problem) || !tp_problem_should_stop (problem, error);
}

gboolean
tp_anytime_is_guess (TpMethod method)
{
  return g_str_equal (method.name, constructive.name) ||
         g_str_equal (method.name, TP_METHOD_BEAM.name);
}
