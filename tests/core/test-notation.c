#include "tp-notation.h"
#include "tp-test.h"

static void
assert_written (const char *board_text, const char *letters, const char *name, const char *expected)
{
  TpBoard board = tp_test_board (board_text);
  g_autoptr (GByteArray) moves = tp_test_moves (letters);
  TpNotation notation;

  assert_true (tp_notation_from_name (name, &notation));
  g_autofree char *text = tp_notation_format (notation, moves, &board);
  assert_string_equal (text, expected);
}

static void
test_the_four_notations (void **state)
{
  assert_written ("842351076", "URR", "blank", "URR");
  assert_written ("842351076", "URR", "digits", "122");
  assert_written ("842351076", "URR", "tile", "DL2");
  assert_written ("842351076", "URR", "numbers", "3 5 1");
  assert_written ("842351076", "", "tile", "");
}

static void
test_tile_and_blank_go_opposite_ways (void **state)
{
  assert_written ("123456708", "R", "blank", "R");
  assert_written ("123456708", "R", "tile", "L");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_the_four_notations),
    cmocka_unit_test (test_tile_and_blank_go_opposite_ways),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
