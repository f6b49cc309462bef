/* Moves and sequences of moves. A sequence is a GByteArray of TpMove. */

#pragma once

#include "tp-board.h"

/* Where the blank goes; the tile goes the opposite way. The values are the `digits` notation, and
 * the order in which searches try moves. */
typedef enum {
  TP_MOVE_LEFT,
  TP_MOVE_UP,
  TP_MOVE_RIGHT,
  TP_MOVE_DOWN,
} TpMove;

#define TP_N_MOVES 4

static inline TpMove
tp_move_opposite (TpMove move)
{
  return move ^ 2;
}

/* The cell that `move` leads to from `cell`, or -1 past the edge. */
static inline int
tp_cell_neighbour (int width, int height, int cell, TpMove move)
{
  switch (move) {
  case TP_MOVE_LEFT:
    return cell % width > 0 ? cell - 1 : -1;
  case TP_MOVE_UP:
    return cell >= width ? cell - width : -1;
  case TP_MOVE_RIGHT:
    return cell % width < width - 1 ? cell + 1 : -1;
  default:
    return cell + width < width * height ? cell + width : -1;
  }
}

/* Makes the move and returns the tile that slid, or returns TP_BLANK if the edge is in the way. */
TpTile tp_board_move (TpBoard *board, TpMove move);

/* How many moves slide the run of tiles from `cell` into the blank, all in the direction `move`.
 * It is 0 for the blank and for cells outside its row and column. */
int tp_board_run_to (const TpBoard *board, int cell, TpMove *move);

void tp_moves_append (GByteArray *moves, TpMove move);
GByteArray *tp_moves_copy (const GByteArray *moves);

/* Makes the moves up to the first illegal one, and returns how many were made. */
guint tp_moves_apply (const GByteArray *moves, TpBoard *board);

/* Whether every move is legal and the last one leaves the goal. */
gboolean tp_moves_solve (const GByteArray *moves, const TpBoard *board, const TpBoard *goal);
