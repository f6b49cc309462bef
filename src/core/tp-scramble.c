#include "tp-scramble.h"

#include "tp-parity.h"

TpBoard
tp_scramble (const TpBoard *goal, GRand *rand)
{
  TpBoard board = *goal;

  /* Half of all shuffles are solvable, so this takes two rounds on average. */
  do {
    for (int cell = tp_board_cells (&board) - 1; cell > 0; cell--)
      tp_board_swap (&board, cell, g_rand_int_range (rand, 0, cell + 1));
  } while (!tp_board_can_reach (&board, goal) || tp_board_equal (&board, goal));

  return board;
}
