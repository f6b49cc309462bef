#include "tp-solve.h"

#include "tp-construct.h"
#include "tp-parity.h"
#include "tp-problem.h"
#include "tp-prover.h"

#include <glib/gi18n-lib.h>

static gboolean
search (const TpProblem *problem, GError **error)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  g_autoptr (TpProver) prover = tp_prover_new (problem->board, problem->goal);

  tp_construct (problem->board, problem->goal, moves);
  tp_problem_offer (problem, moves, (TpMethod){ "constructive", N_ ("Line by line") });

  while (tp_prover_get_solution (prover) == NULL) {
    tp_monitor_add_expanded (problem->monitor, tp_prover_run (prover, 10000));
    tp_monitor_raise_bound (problem->monitor, tp_prover_get_bound (prover));
    if (tp_problem_should_stop (problem, error))
      return FALSE;
  }
  tp_problem_offer (problem, tp_prover_get_solution (prover), (TpMethod){ "idastar", N_ ("IDA*") });
  return TRUE;
}

TpSolution *
tp_solve (const TpBoard *board, const TpBoard *goal, const TpOptions *options, TpMonitor *monitor,
          GError **error)
{
  g_autoptr (TpMonitor) watched = monitor != NULL ? tp_monitor_ref (monitor) : tp_monitor_new ();
  TpProblem problem = tp_problem_begin (board, goal, options, watched);

  if (!tp_board_can_reach (board, goal)) {
    g_set_error_literal (error, TP_SOLVER_ERROR, TP_SOLVER_ERROR_UNSOLVABLE,
                         _ ("No moves lead from this board to the goal"));
    return NULL;
  }

  search (&problem, NULL);
  return tp_monitor_dup_solution (watched);
}
