#include "tp-board.h"

#include <string.h>

gboolean
tp_size_is_valid (int width, int height)
{
  return width >= TP_MIN_SIDE && width <= TP_MAX_SIDE && height >= TP_MIN_SIDE &&
         height <= TP_MAX_SIDE;
}

gboolean
tp_board_init (TpBoard *board, int width, int height, const TpTile *tiles)
{
  TpBoard checked = { .width = width, .height = height };
  guint8 seen[TP_MAX_CELLS] = { 0 };

  if (!tp_size_is_valid (width, height))
    return FALSE;

  for (int cell = 0; cell < width * height; cell++) {
    TpTile tile = tiles[cell];

    if (tile >= width * height || seen[tile])
      return FALSE;
    seen[tile] = TRUE;
    checked.tiles[cell] = tile;
    if (tile == TP_BLANK)
      checked.blank = cell;
  }

  *board = checked;
  return TRUE;
}

gboolean
tp_board_same_size (const TpBoard *a, const TpBoard *b)
{
  return a->width == b->width && a->height == b->height;
}

gboolean
tp_board_equal (const TpBoard *a, const TpBoard *b)
{
  return tp_board_same_size (a, b) &&
         memcmp (a->tiles, b->tiles, tp_board_cells (a) * sizeof (TpTile)) == 0;
}

void
tp_board_locate (const TpBoard *board, int cells[TP_MAX_CELLS])
{
  for (int cell = 0; cell < tp_board_cells (board); cell++)
    cells[board->tiles[cell]] = cell;
}

void
tp_board_swap (TpBoard *board, int cell, int other)
{
  TpTile lifted = board->tiles[cell];

  board->tiles[cell] = board->tiles[other];
  board->tiles[other] = lifted;

  if (board->blank == cell)
    board->blank = other;
  else if (board->blank == other)
    board->blank = cell;
}

static GString *
join_rows (const TpBoard *board, int digits, char row_separator)
{
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < tp_board_cells (board); cell++) {
    if (cell > 0)
      g_string_append_c (text, cell % board->width == 0 ? row_separator : ' ');
    g_string_append_printf (text, "%*d", digits, board->tiles[cell]);
  }
  return text;
}

char *
tp_board_to_string (const TpBoard *board)
{
  return g_string_free (join_rows (board, 1, '/'), FALSE);
}

char *
tp_board_to_grid (const TpBoard *board)
{
  int highest = tp_board_cells (board) - 1;
  GString *text = join_rows (board, 1 + (highest >= 10) + (highest >= 100), '\n');

  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}
