#include "tp-goal.h"
#include "tp-search.h"
#include "tp-test.h"

static TpSolution *
run (const TpBoard *board, const TpBoard *goal, TpOptions options, GError **error)
{
  g_autoptr (TpMonitor) monitor = tp_monitor_new ();
  TpProblem problem = tp_problem_begin (board, goal, &options, monitor);

  return tp_search_run (&problem, error) ? tp_monitor_dup_solution (monitor) : NULL;
}

static void
test_breadth_first_reproduces_the_reference (void **state)
{
  g_autoptr (GPtrArray) rows = tp_test_read_table ("eight-puzzle.tsv");
  TpBoard goal = tp_goal_default (3, 3);

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    if (row[1][0] == '-')
      continue;

    TpBoard board = tp_test_board (row[0]);
    g_autoptr (TpSolution) solution = run (&board, &goal, tp_options_default (), NULL);
    g_autoptr (GByteArray) expected = tp_test_moves (row[2][0] == '-' ? "" : row[2]);

    assert_true (tp_solution_is_shortest (solution));
    assert_int_equal (solution->moves->len, expected->len);
    assert_memory_equal (solution->moves->data, expected->data, expected->len);
    assert_int_equal (solution->expanded, g_ascii_strtoll (row[3], NULL, 10));
  }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_breadth_first_reproduces_the_reference),
  };

  return cmocka_run_group_tests (tests, tp_test_enter_sandbox, tp_test_leave_sandbox);
}
