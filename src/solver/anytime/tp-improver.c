#include "tp-improver.h"

#include "tp-descent.h"

void
tp_improve (const TpProblem *problem, int number)
{
  int cells = tp_board_cells (problem->board);
  int widest = tp_beam_fit (cells, problem->options.memory_limit / 2 / problem->options.threads);

  for (int width = 64 + 32 * number; !tp_problem_is_over (problem);
       width = MIN (width * 3, widest)) {
    g_autoptr (TpBeam) beam = tp_beam_new (cells, width);
    g_autoptr (GByteArray) moves = g_byte_array_new ();
    int best = tp_monitor_get_progress (problem->monitor).best_length;
    TpDescent descent = { problem, beam, width, best, problem->deadline, best };

    if (beam == NULL)
      return;
    if (tp_descend (&descent, problem->board, problem->goal, moves))
      tp_problem_offer (problem, moves, TP_METHOD_BEAM);
  }
}
