#include "tp-store-test.h"

#include <string.h>

#include "tp-goal.h"
#include "tp-table-cache.h"

TpTestPuzzle
tp_test_store_begin (int width)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *folder = tp_tables_folder ();
  TpTestPuzzle puzzle = { .goal = tp_goal_default (width, 3) };

  tp_table_cache_clear ();
  tp_test_remove_tree (folder);

  puzzle.board = tp_test_walk (&puzzle.goal, 40, TP_MAX_SIDE, rand);
  puzzle.length = tp_test_plain_length (&puzzle.board, &puzzle.goal);
  return puzzle;
}

char *
tp_test_store_solve (const TpTestPuzzle *puzzle, const TpOptions *options)
{
  g_autoptr (TpMonitor) monitor = tp_monitor_new ();
  GString *notes = g_string_new ("");
  char *note;

  tp_table_cache_clear ();

  g_autoptr (TpSolution) solution = tp_test_prove (&puzzle->board, &puzzle->goal, options, monitor);
  assert_int_equal (solution->moves->len, puzzle->length);

  while ((note = tp_monitor_pop_note (monitor)) != NULL) {
    g_string_append (notes, note);
    g_free (note);
  }
  return g_string_free (notes, FALSE);
}

void
assert_solves_with (const TpTestPuzzle *puzzle, TpOptions options, const char *remark)
{
  g_autofree char *notes = tp_test_store_solve (puzzle, &options);

  if (remark == NULL ? *notes != '\0' : strstr (notes, remark) == NULL)
    fail_msg ("Unexpected notes: “%s”", notes);
}

void
assert_solves (const TpTestPuzzle *puzzle, const char *remark)
{
  assert_solves_with (puzzle, tp_test_options (), remark);
}

int
tp_test_store_count (void)
{
  g_autofree char *folder = tp_tables_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

TpTableFile *
tp_test_last_file (GPtrArray *files)
{
  assert_true (files->len > 0);
  return files->pdata[files->len - 1];
}

void
assert_last_file (TpTableState expected)
{
  g_autoptr (GPtrArray) files = tp_tables_verify (NULL, NULL);

  assert_int_equal (tp_test_last_file (files)->state, expected);
}
