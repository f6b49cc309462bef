#include "tp-moves.h"

TpTile
tp_board_move (TpBoard *board, TpMove move)
{
  int cell = tp_cell_neighbour (board->width, board->height, board->blank, move);
  if (cell < 0)
    return TP_BLANK;

  TpTile tile = board->tiles[cell];
  board->tiles[board->blank] = tile;
  board->tiles[cell] = TP_BLANK;
  board->blank = cell;
  return tile;
}

int
tp_board_run_to (const TpBoard *board, int cell, TpMove *move)
{
  int columns = cell % board->width - board->blank % board->width;
  int rows = cell / board->width - board->blank / board->width;

  if (rows == 0) {
    *move = columns < 0 ? TP_MOVE_LEFT : TP_MOVE_RIGHT;
    return ABS (columns);
  }
  *move = rows < 0 ? TP_MOVE_UP : TP_MOVE_DOWN;
  return columns == 0 ? ABS (rows) : 0;
}

void
tp_moves_append (GByteArray *moves, TpMove move)
{
  guint8 byte = move;

  g_byte_array_append (moves, &byte, 1);
}

GByteArray *
tp_moves_copy (const GByteArray *moves)
{
  return g_byte_array_append (g_byte_array_sized_new (moves->len), moves->data, moves->len);
}

guint
tp_moves_apply (const GByteArray *moves, TpBoard *board)
{
  guint made = 0;

  while (made < moves->len && tp_board_move (board, moves->data[made]) != TP_BLANK)
    made++;
  return made;
}

gboolean
tp_moves_solve (const GByteArray *moves, const TpBoard *board, const TpBoard *goal)
{
  TpBoard replayed = *board;

  return tp_moves_apply (moves, &replayed) == moves->len && tp_board_equal (&replayed, goal);
}
