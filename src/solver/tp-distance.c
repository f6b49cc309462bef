#include "tp-distance.h"

#include "tp-prover.h"

#include <glib/gi18n-lib.h>

#define ATTEMPTS 2000

gboolean
tp_scramble_at_distance (const TpBoard *goal, int distance, GRand *rand, TpMonitor *monitor,
                         TpBoard *board, GError **error)
{
  for (int attempt = 0; attempt < ATTEMPTS && distance <= 40; attempt++) {
    TpBoard walked = *goal;
    int last = -1;

    for (int steps = 0; steps < distance + attempt / 10 * 2;) {
      TpMove move = g_rand_int_range (rand, 0, TP_N_MOVES);

      if ((int) tp_move_opposite (move) != last && tp_board_move (&walked, move) != TP_BLANK) {
        last = move;
        steps++;
      }
    }

    g_autoptr (TpProver) prover = tp_prover_new (&walked, goal);

    while (tp_prover_get_solution (prover) == NULL && tp_prover_get_bound (prover) <= distance)
      tp_prover_run (prover, G_MAXUINT64);
    if (tp_prover_get_bound (prover) == distance) {
      *board = walked;
      return TRUE;
    }
  }

  g_set_error (error, TP_SOLVER_ERROR, TP_SOLVER_ERROR_UNSUPPORTED,
               _ ("No board could be proven to be at distance %d"), distance);
  return FALSE;
}

int
tp_scramble_quick_distance (const TpBoard *goal)
{
  return MIN (30, 3 * tp_board_cells (goal) - 6);
}
