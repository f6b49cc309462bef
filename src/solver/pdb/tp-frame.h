/* Turns any goal into one of the few that have tables.
 *
 * The board is mirrored and transposed until it is no wider than high and the goal's blank is as
 * near to the first cell as it can be. Each tile is then named after the cell where it belongs. */

#pragma once

#include "tp-pdb.h"

typedef struct {
  int width;
  int height;
  int blank; /* the goal's */
} TpFrameShape;

static inline int
tp_frame_cells (TpFrameShape shape)
{
  return shape.width * shape.height;
}

/* Whether transposing leaves the goal as it is, so that a transposed board is equally far away. */
static inline gboolean
tp_frame_is_symmetric (TpFrameShape shape)
{
  return shape.width == shape.height && shape.blank / shape.width == shape.blank % shape.width;
}

typedef struct {
  TpFrameShape shape;
  guint8 cell[TP_PDB_MAX_CELLS]; /* in the frame, for each cell of the user's board */
  guint8 tile[TP_PDB_MAX_CELLS]; /* in the frame, for each of the user's tiles */
  guint8 move[TP_N_MOVES];       /* on the user's board, for each move in the frame */
} TpFrame;

/* The goal has at most TP_PDB_MAX_CELLS cells. */
TpFrame tp_frame_for_goal (const TpBoard *goal);

/* Writes the tile in each cell of the frame. */
void tp_frame_convert (const TpFrame *frame, const TpBoard *board, guint8 *tiles);
