#include "tp-test.h"

static void
test_only_permutations_make_boards (void **state)
{
  TpBoard board = tp_test_board ("842351076");

  assert_false (tp_board_init (&board, 2, 2, (TpTile[]){ 0, 1, 1, 3 }));
  assert_false (tp_board_init (&board, 2, 2, (TpTile[]){ 1, 2, 3, 4 }));
  assert_false (tp_board_init (&board, 1, 4, (TpTile[]){ 0, 1, 2, 3 }));
  assert_false (tp_board_init (&board, 21, 2, (TpTile[42]){ 0 }));
  assert_board_equal (&board, "842351076");
  assert_int_equal (board.blank, 6);
}

static void
test_moves_stop_at_the_edge (void **state)
{
  TpBoard board = tp_test_board ("842351076");
  g_autoptr (GByteArray) moves = tp_test_moves ("URRRU");

  assert_int_equal (tp_board_move (&board, TP_MOVE_LEFT), TP_BLANK);
  assert_int_equal (tp_board_move (&board, TP_MOVE_DOWN), TP_BLANK);
  assert_int_equal (tp_moves_apply (moves, &board), 3);
  assert_board_equal (&board, "842510376");
}

static void
test_runs_lie_in_line_with_the_blank (void **state)
{
  TpBoard board = tp_test_board ("842351076");
  TpMove move;

  assert_int_equal (tp_board_run_to (&board, 0, &move), 2);
  assert_int_equal (move, TP_MOVE_UP);
  assert_int_equal (tp_board_run_to (&board, 7, &move), 1);
  assert_int_equal (move, TP_MOVE_RIGHT);
  assert_int_equal (tp_board_run_to (&board, 5, &move), 0);
  assert_int_equal (tp_board_run_to (&board, 6, &move), 0);
}

static void
test_a_solution_is_legal_and_ends_at_the_goal (void **state)
{
  TpBoard board = tp_test_board ("102345678");
  TpBoard goal = tp_test_board ("012345678");
  g_autoptr (GByteArray) right = tp_test_moves ("L");
  g_autoptr (GByteArray) off_the_edge = tp_test_moves ("LL");
  g_autoptr (GByteArray) elsewhere = tp_test_moves ("LD");

  assert_true (tp_moves_solve (right, &board, &goal));
  assert_false (tp_moves_solve (off_the_edge, &board, &goal));
  assert_false (tp_moves_solve (elsewhere, &board, &goal));
}

static void
test_grid_columns_line_up (void **state)
{
  TpBoard board = tp_test_board ("5 11 0 8/2 6 1 7/10 3 4 9");
  g_autofree char *grid = tp_board_to_grid (&board);
  g_autofree char *line = tp_board_to_string (&board);

  assert_string_equal (grid, " 5 11  0  8\n 2  6  1  7\n10  3  4  9\n");
  assert_string_equal (line, "5 11 0 8/2 6 1 7/10 3 4 9");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_only_permutations_make_boards),
    cmocka_unit_test (test_moves_stop_at_the_edge),
    cmocka_unit_test (test_runs_lie_in_line_with_the_blank),
    cmocka_unit_test (test_a_solution_is_legal_and_ends_at_the_goal),
    cmocka_unit_test (test_grid_columns_line_up),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
