#include "tp-frame.h"

/* Each combination of these is a symmetry. The flips come first. */
enum {
  FLIP_COLUMNS = 1,
  FLIP_ROWS = 2,
  TRANSPOSE = 4,
  N_SYMMETRIES = 8,
};

static int
map_cell (const TpBoard *goal, int symmetry, int cell)
{
  int column = cell % goal->width;
  int row = cell / goal->width;

  if (symmetry & FLIP_COLUMNS)
    column = goal->width - 1 - column;
  if (symmetry & FLIP_ROWS)
    row = goal->height - 1 - row;

  return symmetry & TRANSPOSE ? column * goal->height + row : row * goal->width + column;
}

static TpMove
map_move (int symmetry, TpMove move)
{
  gboolean vertical = move == TP_MOVE_UP || move == TP_MOVE_DOWN;

  if (symmetry & (vertical ? FLIP_ROWS : FLIP_COLUMNS))
    move = tp_move_opposite (move);

  /* Transposing exchanges left with up, and right with down. */
  return symmetry & TRANSPOSE ? move ^ 1 : move;
}

static int
choose_symmetry (const TpBoard *goal)
{
  int best = goal->width > goal->height ? TRANSPOSE : 0;
  int end = goal->width < goal->height ? TRANSPOSE : N_SYMMETRIES;

  for (int symmetry = best + 1; symmetry < end; symmetry++) {
    if (map_cell (goal, symmetry, goal->blank) < map_cell (goal, best, goal->blank))
      best = symmetry;
  }
  return best;
}

TpFrame
tp_frame_for_goal (const TpBoard *goal)
{
  int symmetry = choose_symmetry (goal);
  TpFrame frame = {
    .shape.width = MIN (goal->width, goal->height),
    .shape.height = MAX (goal->width, goal->height),
    .shape.blank = map_cell (goal, symmetry, goal->blank),
  };

  for (int cell = 0; cell < tp_board_cells (goal); cell++) {
    frame.cell[cell] = map_cell (goal, symmetry, cell);
    frame.tile[goal->tiles[cell]] = frame.cell[cell];
  }

  for (TpMove move = 0; move < TP_N_MOVES; move++)
    frame.move[map_move (symmetry, move)] = move;

  return frame;
}

void
tp_frame_convert (const TpFrame *frame, const TpBoard *board, guint8 *tiles)
{
  for (int cell = 0; cell < tp_board_cells (board); cell++)
    tiles[frame->cell[cell]] = frame->tile[board->tiles[cell]];
}
