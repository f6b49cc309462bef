#include "tp-goal.h"
#include "tp-scramble.h"
#include "tp-test.h"

/* 3×2 has 359 solvable, unsolved boards. With 358 degrees of freedom a uniform draw keeps χ² below
 * 447 in 999 of 1000 runs. */
static void
test_the_shuffle_is_uniform (void **state)
{
  enum {
    BOARDS = 359,
    EACH = 200
  };
  TpBoard goal = tp_goal_default (3, 2);
  g_autoptr (GHashTable) sweep = tp_test_sweep (&goal);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double chi_squared = 0;

  for (int i = 0; i < BOARDS * EACH; i++) {
    TpBoard board = tp_scramble (&goal, rand);
    char *key = tp_board_to_string (&board);
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, key));

    assert_true (tp_test_distance (sweep, &board) > 0);
    g_hash_table_insert (counts, key, GINT_TO_POINTER (count + 1));
  }
  assert_int_equal (g_hash_table_size (counts), BOARDS);

  g_autoptr (GList) values = g_hash_table_get_values (counts);
  for (GList *value = values; value != NULL; value = value->next) {
    double excess = GPOINTER_TO_INT (value->data) - EACH;

    chi_squared += excess * excess / EACH;
  }
  assert_true (chi_squared < 447);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_the_shuffle_is_uniform),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
