#include "tp-solve.h"

#include "tp-anytime.h"
#include "tp-exact.h"
#include "tp-parity.h"
#include "tp-pdb.h"
#include "tp-search.h"

#include <glib/gi18n-lib.h>

/* The most cells for which each kind of search is the first choice. */
#define BREADTH_FIRST_CELLS 9
#define ALWAYS_PROVEN_CELLS 16
#define OFTEN_PROVEN_CELLS 20

/* Up to 16 cells: how long a proof may take before the board counts as hard, and how long a hard
 * board's first answer is then improved. */
#define EASY_SECONDS 0.03
#define BRIEF_SECONDS 0.02

/* Above 16 cells: of a long time limit, how much goes on improving before the proof starts. */
#define IMPROVING_SHARE 0.2
#define MOST_IMPROVING_SECONDS 20.0

/* The same problem, to be given up after `seconds` at the latest. */
static TpProblem
cut_short (const TpProblem *problem, double seconds)
{
  TpProblem part = *problem;

  part.deadline = MIN (part.deadline, g_get_monotonic_time () + (gint64) (seconds * 1e6));
  return part;
}

static void
improve_for (const TpProblem *problem, double seconds)
{
  TpProblem part = cut_short (problem, seconds);

  tp_anytime_search (&part, NULL);
}

/* If the tables cannot be had, the time goes to the search that needs none. */
static void
prove_with_tables (const TpProblem *problem)
{
  g_autoptr (GError) error = NULL;

  if (tp_problem_is_proven (problem) || tp_problem_should_stop (problem, NULL))
    return;
  if (tp_pdb_search (problem, &error) || tp_problem_should_stop (problem, NULL))
    return;

  tp_monitor_add_note (problem->monitor, _ ("Searching without pattern databases: %s"),
                       error->message);
  tp_anytime_search (problem, NULL);
}

static void
solve_small (const TpProblem *problem)
{
  if (tp_pdb_is_ready (problem->goal)) {
    tp_pdb_prepare (problem);

    TpProblem attempt = cut_short (problem, MIN (EASY_SECONDS, problem->options.time_limit / 2));

    if (tp_pdb_search (&attempt, NULL))
      return;
  }

  improve_for (problem, BRIEF_SECONDS);
  prove_with_tables (problem);
}

static void
solve_medium (const TpProblem *problem)
{
  double limit = problem->options.time_limit;
  double seconds = MIN (limit, TP_ANYTIME_SECONDS);

  if (tp_board_cells (problem->board) <= OFTEN_PROVEN_CELLS && tp_pdb_is_ready (problem->goal))
    seconds /= 4;
  if (problem->deadline != TP_NO_DEADLINE)
    seconds = CLAMP (limit * IMPROVING_SHARE, seconds, MOST_IMPROVING_SECONDS);

  improve_for (problem, seconds);
  prove_with_tables (problem);
}

/* Always leaves a solution in the monitor. */
static void
solve_automatically (const TpProblem *problem)
{
  int cells = tp_board_cells (problem->board);

  if (problem->options.many_boards && cells <= TP_EXACT_MAX_CELLS &&
      tp_exact_search (problem, NULL))
    return;
  if (cells <= BREADTH_FIRST_CELLS && tp_search_run (problem, NULL))
    return;

  tp_anytime_begin (problem);
  if (cells <= BREADTH_FIRST_CELLS || cells > TP_PDB_MAX_CELLS)
    tp_anytime_search (problem, NULL);
  else if (cells <= ALWAYS_PROVEN_CELLS)
    solve_small (problem);
  else
    solve_medium (problem);
}

static void
solve_as_named (const TpProblem *problem, GError **error)
{
  int cells = tp_board_cells (problem->board);

  /* On the smallest boards the textbook search runs, whose counts match a comparison's. */
  if (problem->options.algorithm == TP_ALGORITHM_IDASTAR &&
      problem->options.heuristic == TP_HEURISTIC_PDB && cells > BREADTH_FIRST_CELLS &&
      cells <= TP_PDB_MAX_CELLS)
    tp_pdb_search (problem, error);
  else
    tp_search_run (problem, error);
}

TpSolution *
tp_solve (const TpBoard *board, const TpBoard *goal, const TpOptions *options, TpMonitor *monitor,
          GError **error)
{
  g_autoptr (TpMonitor) watched = monitor != NULL ? tp_monitor_ref (monitor) : tp_monitor_new ();
  g_autoptr (GError) failure = NULL;
  TpProblem problem = tp_problem_begin (board, goal, options, watched);

  if (!tp_board_can_reach (board, goal)) {
    g_set_error_literal (error, TP_SOLVER_ERROR, TP_SOLVER_ERROR_UNSOLVABLE,
                         _ ("No moves lead from this board to the goal"));
    return NULL;
  }

  if (options->algorithm == TP_ALGORITHM_AUTO)
    solve_automatically (&problem);
  else
    solve_as_named (&problem, &failure);

  TpSolution *solution = tp_monitor_dup_solution (watched);

  if (solution == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (tp_solution_is_shortest (solution) && tp_anytime_is_guess (solution->method))
    solution->method = TP_METHOD_IDASTAR;
  return solution;
}
