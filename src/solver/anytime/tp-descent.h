/* Takes a board to its goal by beam search, in short legs. Each leg has its own scoring, which
 * favours the outermost unfinished line; finished lines are left alone. */

#pragma once

#include "tp-beam.h"

typedef struct {
  const TpProblem *problem; /* borrowed; says when to give up */
  TpBeam *beam;             /* borrowed */
  int width;                /* of the beam, at most */
  int most_moves;           /* a longer path is of no use */
  gint64 due;               /* the beam narrows so as to arrive by then; or TP_NO_DEADLINE */
  int expected_moves;       /* for that */
} TpDescent;

/* Appends moves from `board` to `goal`, which need not be the problem's. Returns FALSE if there
 * would be too many, or if the problem is over first. */
gboolean tp_descend (const TpDescent *descent, const TpBoard *board, const TpBoard *goal,
                     GByteArray *moves);
