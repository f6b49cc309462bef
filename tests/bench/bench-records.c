/* How long start-up and saving hold the main thread, with no recorded games and with 100,000. */

#include <stdio.h>

#include "tp-keeper.h"
#include "tp-record-line.h"
#include "tp-test-keep.h"

#define RUNS 21

typedef enum {
  START,
  START_READY,
  MOVE,
  FINISH,
  FINISH_READY,
  LONGEST_CALLBACK,
  N_FIGURES
} Figure;

static const char *const figure_names[N_FIGURES] = {
  [START] = "start-up, main thread",
  [START_READY] = "start-up, until the records are read",
  [MOVE] = "a move, main thread",
  [FINISH] = "the last move, main thread",
  [FINISH_READY] = "the last move, until its record is on disk",
  [LONGEST_CALLBACK] = "the longest turn of the main loop",
};

static void
write_records (int games)
{
  g_autoptr (GString) text = g_string_new ("tilepath-records 1\n");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int game = 0; game < games; game++) {
    TpResult result =
        tp_test_result (g_rand_int_range (rand, 50, 200), g_rand_int_range (rand, 5000, 90000));

    result.width = result.height = 3 + game % 3;
    tp_record_line_append (text, &result);
  }
  tp_test_fresh_folder ();
  tp_test_write_stored ("records", text->str, text->len);
}

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

static double
milliseconds_since (gint64 start)
{
  return (g_get_monotonic_time () - start) / 1000.0;
}

/* Returns the longest turn of the main loop on the way. */
static double
wait_for (TpKeeper *keeper, const char *signal)
{
  gboolean heard = FALSE;
  gulong handler = g_signal_connect_swapped (keeper, signal, G_CALLBACK (raise_flag), &heard);
  double longest = 0;

  while (!heard) {
    g_usleep (50);

    gint64 start = g_get_monotonic_time ();
    g_main_context_iteration (NULL, FALSE);
    double turn = milliseconds_since (start);
    longest = MAX (longest, turn);
  }
  g_signal_handler_disconnect (keeper, handler);
  return longest;
}

static void
launch_and_play (double figures[N_FIGURES][RUNS], int run)
{
  g_autoptr (TpSession) session = tp_session_new ();
  TpBoard board = tp_test_board ("120345678");

  gint64 start = g_get_monotonic_time ();
  g_autoptr (TpKeeper) keeper = tp_keeper_new (session);
  tp_keeper_resume (keeper);
  figures[START][run] = milliseconds_since (start);
  double reading = wait_for (keeper, "records-changed");
  figures[START_READY][run] = milliseconds_since (start);

  tp_session_load (session, &board, NULL);
  tp_keeper_flush (keeper);
  start = g_get_monotonic_time ();
  tp_session_slide (session, TP_MOVE_LEFT, 1);
  figures[MOVE][run] = milliseconds_since (start);

  tp_keeper_flush (keeper);
  start = g_get_monotonic_time ();
  tp_session_slide (session, TP_MOVE_LEFT, 1);
  figures[FINISH][run] = milliseconds_since (start);
  double writing = wait_for (keeper, "recorded");
  figures[FINISH_READY][run] = milliseconds_since (start);
  figures[LONGEST_CALLBACK][run] = MAX (reading, writing);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double values[RUNS])
{
  qsort (values, RUNS, sizeof (double), compare_doubles);
  return values[RUNS / 2];
}

int
main (void)
{
  static const int games[2] = { 0, 100000 };
  double figures[2][N_FIGURES][RUNS];

  if (tp_test_enter_sandbox (NULL) != 0)
    return 1;

  for (int i = 0; i < 2; i++) {
    write_records (games[i]);
    for (int run = 0; run < RUNS; run++)
      launch_and_play (figures[i], run);
  }

  printf ("%-44s %9d %9d games\n", "Median milliseconds with", games[0], games[1]);
  for (Figure figure = 0; figure < N_FIGURES; figure++)
    printf ("%-44s %9.2f %9.2f\n", figure_names[figure], median (figures[0][figure]),
            median (figures[1][figure]));
  return tp_test_leave_sandbox (NULL);
}
