#include "tp-solve.h"

#include "tp-anytime.h"
#include "tp-exact.h"
#include "tp-parity.h"
#include "tp-pdb.h"
#include "tp-search.h"
#include "tp-tables.h"

#include <glib/gi18n-lib.h>

/* The most cells for which each kind of search is the first choice. */
#define BREADTH_FIRST_CELLS 9
#define ALWAYS_PROVEN_CELLS 16
#define OFTEN_PROVEN_CELLS 20

/* Up to 16 cells: how long a proof may take before the board counts as hard, and how long a hard
 * board's first answer is then improved. */
#define EASY_SECONDS 0.03
#define BRIEF_SECONDS 0.02

/* Above 16 cells: the most time for the first improving, the first try at a proof, and the second
 * improving, which makes the estimate of a long proof worth reading. */
#define FIRST_IMPROVING_SECONDS 0.15
#define FIRST_PROOF_SECONDS 30.0
#define SECOND_IMPROVING_SECONDS 10.0

/* With less time than this, a proof is tried only if the bound is this near the best solution. */
#define SHORT_SECONDS 4.0
#define HOPEFUL_GAP 12

#define MOST_BYTES_BESIDE_TABLES ((gsize) 48 << 20)

static double
seconds_left (const TpProblem *problem)
{
  return (double) (problem->deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;
}

/* The same problem, to be given up after `seconds` at the latest. */
static TpProblem
cut_short (const TpProblem *problem, double seconds)
{
  TpProblem part = *problem;

  if (seconds < seconds_left (problem))
    part.deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  return part;
}

static void
improve_for (const TpProblem *problem, double seconds)
{
  TpProblem part = cut_short (problem, seconds);

  if (!tp_problem_is_over (&part))
    tp_anytime_search (&part, NULL);
}

/* If the tables cannot be had, all the time goes to the search that needs none. */
static void
prove_for (const TpProblem *problem, double seconds)
{
  g_autoptr (GError) error = NULL;
  TpProblem part = cut_short (problem, seconds);

  if (tp_problem_is_over (&part) || tp_pdb_search (&part, &error) || tp_problem_is_over (&part))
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
  prove_for (problem, INFINITY);
}

static gboolean
is_proof_hopeful (const TpProblem *problem)
{
  TpProgress progress = tp_monitor_get_progress (problem->monitor);

  return tp_board_cells (problem->board) <= OFTEN_PROVEN_CELLS ||
         progress.best_length - progress.lower_bound <= HOPEFUL_GAP;
}

/* The same problem, with little memory if large tables may have been loaded. */
static TpProblem
beside_tables (const TpProblem *problem)
{
  TpProblem rest = *problem;
  TpTablePlan plan;

  if (!tp_problem_is_over (problem) && tp_tables_plan (problem->goal, &plan) && plan.built &&
      plan.disk_bytes <= rest.options.memory_limit)
    rest.options.memory_limit =
        MIN (rest.options.memory_limit - plan.disk_bytes, MOST_BYTES_BESIDE_TABLES);
  return rest;
}

/* A proof may take a moment or a year, so it takes turns with the improving. */
static void
solve_medium (const TpProblem *problem)
{
  gboolean is_short = problem->options.time_limit < SHORT_SECONDS;

  improve_for (problem, MIN (FIRST_IMPROVING_SECONDS, seconds_left (problem) / 2));
  if (!is_short || is_proof_hopeful (problem))
    prove_for (problem, MIN (FIRST_PROOF_SECONDS, seconds_left (problem) * 0.6));

  TpProblem rest = beside_tables (problem);

  improve_for (&rest,
               is_short ? INFINITY : MIN (SECOND_IMPROVING_SECONDS, seconds_left (problem) / 2));
  prove_for (problem, INFINITY);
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
