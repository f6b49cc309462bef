#include "tp-anytime.h"

#include "tp-bound.h"
#include "tp-construct.h"
#include "tp-prover.h"

static const TpMethod constructive = { "constructive", N_ ("Line by line") };

void
tp_anytime_begin (const TpProblem *problem)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();

  tp_construct (problem->board, problem->goal, moves);
  tp_monitor_raise_bound (problem->monitor, tp_lower_bound (problem->board, problem->goal));
  tp_problem_offer (problem, moves, constructive);
}

gboolean
tp_anytime_search (const TpProblem *problem, GError **error)
{
  g_autoptr (TpProver) prover = tp_prover_new (problem->board, problem->goal);

  while (tp_prover_get_solution (prover) == NULL) {
    if (tp_problem_should_stop (problem, error))
      return FALSE;
    tp_monitor_add_expanded (problem->monitor, tp_prover_run (prover, 10000));
    tp_monitor_raise_bound (problem->monitor, tp_prover_get_bound (prover));
  }
  tp_problem_offer (problem, tp_prover_get_solution (prover), TP_METHOD_IDASTAR);
  return TRUE;
}

gboolean
tp_anytime_is_guess (TpMethod method)
{
  return g_str_equal (method.name, constructive.name);
}
