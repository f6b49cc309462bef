/* Solves a board line by line, as a person would. Long-winded, but it cannot fail. */

#pragma once

#include "tp-moves.h"

/* Appends moves that lead from `board` to `goal`, which it must be able to reach. Lines that are
 * already in place cost nothing. Takes about a millisecond on 20×20. */
void tp_construct (const TpBoard *board, const TpBoard *goal, GByteArray *moves);
