#include "tp-goal.h"
#include "tp-parity.h"
#include "tp-test.h"

static void
assert_parity_is_reachability (const TpBoard *goal)
{
  g_autoptr (GHashTable) sweep = tp_test_sweep (goal);
  TpBoard board = tp_goal_preset (TP_GOAL_BLANK_FIRST, goal->width, goal->height);

  do {
    assert_int_equal (tp_board_can_reach (&board, goal), tp_test_distance (sweep, &board) >= 0);
  } while (tp_test_next_arrangement (&board));
}

static void
test_parity_agrees_with_exhaustive_search (void **state)
{
  static const int sizes[][2] = { { 2, 2 }, { 3, 2 }, { 2, 3 }, { 4, 2 }, { 2, 4 } };
  TpBoard spiral = tp_test_board ("123804765");

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (TpGoalKind kind = 0; kind < TP_N_GOAL_PRESETS; kind++) {
      TpBoard goal = tp_goal_preset (kind, sizes[i][0], sizes[i][1]);

      assert_parity_is_reachability (&goal);
    }
  }
  assert_parity_is_reachability (&spiral);
}

static void
test_the_blanks_row_counts_on_even_widths (void **state)
{
  TpBoard goal = tp_goal_default (4, 4);
  TpBoard one_move = tp_test_board ("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
  TpBoard swapped = tp_test_board ("1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0");
  TpBoard blank_first = tp_goal_preset (TP_GOAL_BLANK_FIRST, 4, 4);

  assert_true (tp_board_can_reach (&one_move, &goal));
  assert_false (tp_board_can_reach (&swapped, &goal));
  assert_false (tp_board_can_reach (&blank_first, &goal));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_parity_agrees_with_exhaustive_search),
    cmocka_unit_test (test_the_blanks_row_counts_on_even_widths),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
