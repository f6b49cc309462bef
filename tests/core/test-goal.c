#include "tp-goal.h"
#include "tp-test.h"

static void
test_presets (void **state)
{
  static const struct {
    TpGoalKind kind;
    int width, height;
    const char *board;
  } cases[] = {
    { TP_GOAL_BLANK_FIRST, 3, 3, "012345678" },
    { TP_GOAL_BLANK_LAST, 3, 3, "123456780" },
    { TP_GOAL_SPIRAL, 3, 3, "123804765" },
    { TP_GOAL_SNAKE, 3, 3, "123654780" },
    { TP_GOAL_SPIRAL, 4, 4, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7" },
    { TP_GOAL_SPIRAL, 2, 3, "1 2/0 3/5 4" },
    { TP_GOAL_SNAKE, 4, 4, "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    TpBoard goal = tp_goal_preset (cases[i].kind, cases[i].width, cases[i].height);

    assert_board_equal (&goal, cases[i].board);
    assert_int_equal (tp_goal_classify (&goal), cases[i].kind);
  }
}

static void
test_every_size_has_every_preset (void **state)
{
  for (int width = TP_MIN_SIDE; width <= TP_MAX_SIDE; width++) {
    for (int height = TP_MIN_SIDE; height <= TP_MAX_SIDE; height++) {
      for (TpGoalKind kind = 0; kind < TP_N_GOAL_PRESETS; kind++) {
        TpBoard goal = tp_goal_preset (kind, width, height);

        assert_int_equal (tp_board_cells (&goal), width * height);
      }
    }
  }
}

static void
test_only_3x3_defaults_to_blank_first (void **state)
{
  assert_int_equal (tp_goal_default (3, 3).blank, 0);
  assert_int_equal (tp_goal_default (4, 4).blank, 15);
  assert_int_equal (tp_goal_default (3, 2).blank, 5);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_presets),
    cmocka_unit_test (test_every_size_has_every_preset),
    cmocka_unit_test (test_only_3x3_defaults_to_blank_first),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
