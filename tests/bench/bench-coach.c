/* How long after a move the live distance of a 4×4 is exact again. Each seeded shuffle is played at
 * random, which keeps it as far from the goal as a game ever is. */

#include <stdio.h>

#include "tp-coach.h"
#include "tp-scramble.h"
#include "tp-test.h"

#define GAMES 40
#define MOVES_A_GAME 10

static double
milliseconds_until_exact (TpCoach *coach)
{
  gint64 start = g_get_monotonic_time ();
  int least;
  int most;

  while (!tp_coach_get_distance (coach, &least, &most) || least != most)
    g_main_context_iteration (NULL, TRUE);
  return (g_get_monotonic_time () - start) / 1000.0;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (void)
{
  double times[GAMES * MOVES_A_GAME];
  gsize count = 0;

  tp_test_enter_sandbox (NULL);

  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (TpSession) session = tp_session_new ();
  g_autoptr (TpCoach) coach = tp_coach_new (session);
  TpBoard goal = tp_session_goal_for_size (session, 4, 4);

  g_object_set (coach, "live-distance", TRUE, NULL);
  for (int game = 0; game < GAMES; game++) {
    TpBoard board = tp_scramble (&goal, rand);

    tp_session_load (session, &board, NULL);
    milliseconds_until_exact (coach);

    for (int made = 0; made < MOVES_A_GAME;) {
      if (tp_session_slide (session, g_rand_int_range (rand, 0, TP_N_MOVES), 1)) {
        times[count++] = milliseconds_until_exact (coach);
        made++;
      }
    }
  }

  qsort (times, count, sizeof times[0], compare_times);
  printf ("%zu moves on 4x4, small tables: median %.1f ms, 95th percentile %.1f ms, most %.1f ms\n",
          count, times[count / 2], times[count * 95 / 100], times[count - 1]);
  return tp_test_leave_sandbox (NULL);
}
