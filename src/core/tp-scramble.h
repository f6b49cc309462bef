/* Random boards. */

#pragma once

#include "tp-board.h"

/* Draws uniformly from the boards that can reach `goal`, other than the goal itself. */
TpBoard tp_scramble (const TpBoard *goal, GRand *rand);
