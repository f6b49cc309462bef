#include "tp-test.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

static char *sandbox;

TpBoard
tp_test_board (const char *text)
{
  TpTile tiles[TP_MAX_CELLS] = { 0 };
  TpBoard board = { 0 };
  int count = 0;
  int height = 1;

  if (strchr (text, ' ') == NULL) {
    for (height = 3; text[count] != '\0'; count++)
      tiles[count] = text[count] - '0';
  } else {
    for (char *end; *text != '\0'; text = end + (*end != '\0')) {
      tiles[count++] = g_ascii_strtoull (text, &end, 10);
      height += *end == '/';
    }
    /* Without rows, the board is square. */
    if (height == 1) {
      while (height * height < count)
        height++;
    }
  }

  g_assert_true (tp_board_init (&board, count / height, height, tiles));
  return board;
}

GByteArray *
tp_test_moves (const char *letters)
{
  static const char order[] = "LURD";
  GByteArray *moves = g_byte_array_new ();

  for (; *letters != '\0'; letters++)
    tp_moves_append (moves, strchr (order, *letters) - order);
  return moves;
}

TpBoard
tp_test_walk (const TpBoard *goal, int moves, int side, GRand *rand)
{
  int width = goal->width;
  int left = MAX (MIN (goal->blank % width - side / 2, width - side), 0);
  int top = MAX (MIN (goal->blank / width - side / 2, goal->height - side), 0);
  TpBoard board = *goal;
  int previous = -1;

  while (moves > 0) {
    TpMove move = g_rand_int_range (rand, 0, TP_N_MOVES);
    int cell = tp_cell_neighbour (width, goal->height, board.blank, move);

    if (cell >= 0 && cell != previous && cell % width >= left && cell % width < left + side &&
        cell / width >= top && cell / width < top + side) {
      previous = board.blank;
      tp_board_move (&board, move);
      moves--;
    }
  }
  return board;
}

GPtrArray *
tp_test_read_table (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("TP_TEST_DATA"), name, NULL);
  g_autofree char *text = NULL;
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    if (**line != '#' && **line != '\0')
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  }
  return rows;
}

static gpointer
pack (const TpBoard *board)
{
  gsize key = 0;

  for (int cell = tp_board_cells (board) - 1; cell >= 0; cell--)
    key = key * 11 + board->tiles[cell];
  return GSIZE_TO_POINTER (key);
}

static void
unpack (gpointer packed, TpBoard *board)
{
  gsize key = GPOINTER_TO_SIZE (packed);

  for (int cell = 0; cell < tp_board_cells (board); cell++, key /= 11) {
    board->tiles[cell] = key % 11;
    if (board->tiles[cell] == TP_BLANK)
      board->blank = cell;
  }
}

GHashTable *
tp_test_sweep (const TpBoard *goal)
{
  GHashTable *sweep = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  TpBoard board = *goal;

  g_hash_table_insert (sweep, pack (goal), GINT_TO_POINTER (1));
  g_ptr_array_add (queue, pack (goal));

  for (guint next = 0; next < queue->len; next++) {
    int depth = GPOINTER_TO_INT (g_hash_table_lookup (sweep, queue->pdata[next]));

    unpack (queue->pdata[next], &board);
    for (TpMove move = 0; move < TP_N_MOVES; move++) {
      if (tp_board_move (&board, move) == TP_BLANK)
        continue;

      gpointer child = pack (&board);
      if (!g_hash_table_contains (sweep, child)) {
        g_hash_table_insert (sweep, child, GINT_TO_POINTER (depth + 1));
        g_ptr_array_add (queue, child);
      }
      tp_board_move (&board, tp_move_opposite (move));
    }
  }
  return sweep;
}

int
tp_test_distance (GHashTable *sweep, const TpBoard *board)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (sweep, pack (board))) - 1;
}

static gboolean
is_within (TpBoard *board, const TpBoard *goal, int misplaced, int moves, int previous)
{
  int blank = board->blank;
  gboolean found = misplaced == 0;

  for (TpMove move = 0; move < TP_N_MOVES && !found && misplaced <= moves; move++) {
    TpTile tile = tp_board_move (board, move);

    if (tile == TP_BLANK)
      continue;

    int change = (goal->tiles[board->blank] == tile) - (goal->tiles[blank] == tile);

    found =
        board->blank != previous && is_within (board, goal, misplaced + change, moves - 1, blank);
    tp_board_move (board, tp_move_opposite (move));
  }
  return found;
}

int
tp_test_near_distance (const TpBoard *board, const TpBoard *goal)
{
  TpBoard moved = *board;
  int misplaced = 0;
  int distance = 0;

  for (int cell = 0; cell < tp_board_cells (board); cell++)
    misplaced += cell != board->blank && board->tiles[cell] != goal->tiles[cell];
  while (!is_within (&moved, goal, misplaced, distance, -1))
    distance++;
  return distance;
}

gboolean
tp_test_next_arrangement (TpBoard *board)
{
  int last = tp_board_cells (board) - 1;
  int pivot = last - 1;
  int larger = last;

  while (pivot >= 0 && board->tiles[pivot] > board->tiles[pivot + 1])
    pivot--;
  if (pivot < 0)
    return FALSE;

  while (board->tiles[larger] < board->tiles[pivot])
    larger--;
  tp_board_swap (board, pivot, larger);
  for (int low = pivot + 1, high = last; low < high; low++, high--)
    tp_board_swap (board, low, high);
  return TRUE;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  return remove (path);
}

void
tp_test_remove_tree (const char *path)
{
  nftw (path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

int
tp_test_enter_sandbox (void **state)
{
  sandbox = g_dir_make_tmp ("tilepath-test-XXXXXX", NULL);
  if (sandbox == NULL)
    return -1;

  g_autofree char *cache = g_build_filename (sandbox, "cache", NULL);
  g_autofree char *config = g_build_filename (sandbox, "config", NULL);
  g_autofree char *data = g_build_filename (sandbox, "data", NULL);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_setenv ("XDG_CONFIG_HOME", config, TRUE);
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  return 0;
}

int
tp_test_leave_sandbox (void **state)
{
  tp_test_remove_tree (sandbox);
  g_clear_pointer (&sandbox, g_free);
  return 0;
}
