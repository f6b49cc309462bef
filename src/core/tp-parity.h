/* Which boards can reach which. */

#pragma once

#include "tp-board.h"

/* Whether any moves lead from `board` to `goal`, which has the same size. Takes linear time. */
gboolean tp_board_can_reach (const TpBoard *board, const TpBoard *goal);
