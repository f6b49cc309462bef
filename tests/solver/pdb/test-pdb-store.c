/* The files, and all that can go wrong with them. */

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tp-expand.h"
#include "tp-goal.h"
#include "tp-pdb-test.h"
#include "tp-table-cache.h"
#include "tp-tables.h"

#define VERSION_OFFSET 8
#define NOBODY 65534

/* 4×3 has only small tables, and 5×3 has the smallest large ones. */
#define SMALL_WIDTH 4
#define LARGE_WIDTH 5

typedef struct {
  TpBoard goal;
  TpBoard board;
  int length;
} Puzzle;

/* Also empties the store. */
static Puzzle
begin (int width)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *folder = tp_tables_folder ();
  Puzzle puzzle = { .goal = tp_goal_default (width, 3) };

  tp_table_cache_clear ();
  tp_test_remove_tree (folder);

  puzzle.board = tp_test_walk (&puzzle.goal, 40, TP_MAX_SIDE, rand);
  puzzle.length = tp_test_plain_length (&puzzle.board, &puzzle.goal);
  return puzzle;
}

/* Solves as a new process would, checks the length, and returns the notes. */
static char *
solve_with (const Puzzle *puzzle, const TpOptions *options)
{
  g_autoptr (TpMonitor) monitor = tp_monitor_new ();
  GString *notes = g_string_new ("");
  char *note;

  tp_table_cache_clear ();

  g_autoptr (TpSolution) solution = tp_test_prove (&puzzle->board, &puzzle->goal, options, monitor);
  assert_int_equal (solution->moves->len, puzzle->length);

  while ((note = tp_monitor_pop_note (monitor)) != NULL) {
    g_string_append (notes, note);
    g_free (note);
  }
  return g_string_free (notes, FALSE);
}

/* `remark` is part of the note that is expected, or NULL for no note. */
static void
assert_solves_with (const Puzzle *puzzle, TpOptions options, const char *remark)
{
  g_autofree char *notes = solve_with (puzzle, &options);

  if (remark == NULL ? *notes != '\0' : strstr (notes, remark) == NULL)
    fail_msg ("Unexpected notes: “%s”", notes);
}

static void
assert_solves (const Puzzle *puzzle, const char *remark)
{
  assert_solves_with (puzzle, tp_test_options (), remark);
}

static int
count_folder_entries (void)
{
  g_autofree char *folder = tp_tables_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

/* The last of the list: the large one if there is one. */
static TpTableFile *
last_file (GPtrArray *files)
{
  assert_true (files->len > 0);
  return files->pdata[files->len - 1];
}

static void
assert_last_file (TpTableState expected)
{
  g_autoptr (GPtrArray) files = tp_tables_verify (NULL, NULL);

  assert_int_equal (last_file (files)->state, expected);
}

/* A negative offset counts from the end. */
static void
flip_bit (off_t offset)
{
  g_autoptr (GPtrArray) files = tp_tables_list ();
  int fd = open (last_file (files)->path, O_RDWR);
  guint8 byte = 0;

  offset += offset < 0 ? (off_t) last_file (files)->bytes : 0;
  assert_int_equal (pread (fd, &byte, 1, offset), 1);
  byte ^= 4;
  assert_int_equal (pwrite (fd, &byte, 1, offset), 1);
  close (fd);
}

static void
test_small_tables_are_stored_and_used_again (void **state)
{
  Puzzle puzzle = begin (SMALL_WIDTH);
  TpBoard turned = tp_goal_preset (TP_GOAL_BLANK_FIRST, 3, SMALL_WIDTH);
  GStatBuf first;
  GStatBuf second;
  guint64 freed;

  assert_false (tp_pdb_is_ready (&puzzle.goal));
  assert_solves (&puzzle, NULL);
  tp_table_cache_clear ();
  assert_true (tp_pdb_is_ready (&turned));

  g_autoptr (GPtrArray) files = tp_tables_list ();
  assert_int_equal (files->len, 1);
  assert_false (last_file (files)->large);
  assert_int_equal (g_stat (last_file (files)->path, &first), 0);
  assert_solves (&puzzle, NULL);
  assert_int_equal (g_stat (last_file (files)->path, &second), 0);
  assert_int_equal (first.st_ino, second.st_ino);

  assert_true (tp_tables_remove (4, 4, &freed, NULL));
  assert_int_equal (freed, 0);
  assert_true (tp_tables_remove (SMALL_WIDTH, 3, &freed, NULL));
  assert_int_equal (freed, first.st_size);
  assert_false (tp_pdb_is_ready (&puzzle.goal));
}

static void
test_other_files_are_left_alone (void **state)
{
  Puzzle puzzle = begin (SMALL_WIDTH);
  g_autofree char *folder = tp_tables_folder ();
  static const char *const names[] = { "notes.txt", "9x9-blank0-small.pdb",
                                       "3x3-blank19-small.pdb" };

  assert_solves (&puzzle, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);

    assert_true (g_file_set_contents (path, "mine", -1, NULL));
  }

  assert_true (tp_tables_remove (0, 0, NULL, NULL));
  assert_int_equal (count_folder_entries (), G_N_ELEMENTS (names));
}

static void
test_damage_anywhere_is_noticed_and_repaired (void **state)
{
  static const off_t offsets[] = { 0, 48, 56, 64, 5000, 140000, -1 };
  Puzzle puzzle = begin (SMALL_WIDTH);

  assert_solves (&puzzle, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++) {
    flip_bit (offsets[i]);
    assert_last_file (TP_TABLE_DAMAGED);
    assert_solves (&puzzle, "4×3 tables are damaged");
    assert_last_file (TP_TABLE_GOOD);
  }
}

static void
test_truncated_file_is_rebuilt (void **state)
{
  static const off_t sizes[] = { 0, 20, 64, 100000 };
  Puzzle puzzle = begin (SMALL_WIDTH);

  assert_solves (&puzzle, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GPtrArray) files = tp_tables_list ();

    assert_int_equal (last_file (files)->state, TP_TABLE_GOOD);
    assert_int_equal (truncate (last_file (files)->path, sizes[i]), 0);
    assert_last_file (TP_TABLE_DAMAGED);
    assert_solves (&puzzle, "damaged");
  }
}

static void
test_outdated_file_is_rebuilt (void **state)
{
  Puzzle puzzle = begin (SMALL_WIDTH);

  assert_solves (&puzzle, NULL);
  flip_bit (VERSION_OFFSET);
  assert_last_file (TP_TABLE_OUTDATED);
  assert_solves (&puzzle, "another version");
  assert_last_file (TP_TABLE_GOOD);
}

static void
test_large_tables_through_their_life (void **state)
{
  Puzzle puzzle = begin (LARGE_WIDTH);
  g_autoptr (TpMonitor) monitor = tp_monitor_new ();
  TpOptions short_of_building = tp_test_options ();
  TpOptions short_of_loading = tp_test_options ();
  TpTablePlan plan;

  assert_true (tp_tables_plan (&puzzle.goal, &plan));
  assert_false (plan.built);
  assert_true (tp_tables_build (&puzzle.goal, NULL, monitor, NULL));
  assert_true (tp_monitor_get_progress (monitor).fraction == 1);
  assert_true (tp_tables_plan (&puzzle.goal, &plan) && plan.built);

  /* They are used, so no small ones appear. */
  assert_solves (&puzzle, NULL);
  g_autoptr (GPtrArray) files = tp_tables_list ();
  assert_int_equal (files->len, 1);
  assert_true (last_file (files)->large);
  assert_in_range (last_file (files)->bytes, plan.disk_bytes, plan.disk_bytes * 6 / 5);

  flip_bit (-1000000);
  assert_solves (&puzzle, "being rebuilt");
  assert_last_file (TP_TABLE_GOOD);
  assert_int_equal (count_folder_entries (), 1);

  /* Without the memory to rebuild them, or even to load them, the small ones serve. */
  flip_bit (-1000000);
  short_of_building.memory_limit = plan.memory_bytes - 1;
  assert_solves_with (&puzzle, short_of_building, "small tables are used");
  short_of_loading.memory_limit = plan.disk_bytes;
  flip_bit (-1000000);
  assert_solves_with (&puzzle, short_of_loading, "small tables are used");
  assert_last_file (TP_TABLE_GOOD);
}

static void
test_large_tables_are_overwritten_while_loaded (void **state)
{
  Puzzle puzzle = begin (LARGE_WIDTH);
  g_autoptr (TpMonitor) monitor = tp_monitor_new ();
  TpOptions options = tp_test_options ();
  TpProblem problem = tp_problem_begin (&puzzle.board, &puzzle.goal, &options, monitor);
  TpFrame frame = tp_frame_for_goal (&puzzle.goal);

  assert_true (tp_tables_build (&puzzle.goal, NULL, NULL, NULL));

  g_autoptr (GPtrArray) files = tp_tables_list ();
  g_autoptr (TpDatabase) mapped = tp_table_cache_get_best (&problem, frame.shape, NULL);
  g_autoptr (TpDatabase) copy = tp_database_copy (mapped, &problem);
  TpPosition before = tp_position_new (mapped, &frame, &puzzle.board);

  assert_true (mapped->contents.is_file);
  assert_memory_equal (copy->contents.data, mapped->contents.data, mapped->contents.size);
  assert_int_equal (truncate (last_file (files)->path, 1000), 0);

  /* A long search goes on with its copy, and the next one notices. */
  assert_int_equal (tp_position_new (copy, &frame, &puzzle.board).cost[0], before.cost[0]);
  assert_int_equal (tp_test_proven_length (&puzzle.board, &puzzle.goal, &options), puzzle.length);
  assert_last_file (TP_TABLE_GOOD);
}

static void
assert_build_fails (const TpBoard *goal, const TpOptions *options, TpMonitor *monitor,
                    TpSolverError code, const char *remark)
{
  g_autoptr (GError) error = NULL;

  assert_false (tp_tables_build (goal, options, monitor, &error));
  assert_true (g_error_matches (error, TP_SOLVER_ERROR, code));
  assert_non_null (strstr (error->message, remark));
  assert_int_equal (count_folder_entries (), 0);
}

static void
test_refused_builds_say_why (void **state)
{
  Puzzle puzzle = begin (LARGE_WIDTH);
  g_autoptr (TpMonitor) cancelled = tp_monitor_new ();
  TpBoard huge = tp_goal_default (6, 6);
  TpOptions options = tp_test_options ();
  TpTablePlan plan;

  assert_false (tp_tables_plan (&huge, &plan));
  assert_build_fails (&huge, NULL, NULL, TP_SOLVER_ERROR_UNSUPPORTED, "6×6");

  tp_monitor_cancel (cancelled);
  assert_build_fails (&puzzle.goal, NULL, cancelled, TP_SOLVER_ERROR_CANCELLED, "Building");

  options.memory_limit = 1 << 20;
  assert_build_fails (&puzzle.goal, &options, NULL, TP_SOLVER_ERROR_MEMORY_LIMIT, "limit of 1 MiB");
}

static void
test_memory_that_the_system_lacks_is_refused (void **state)
{
  g_auto (TpPages) pages = { 0 };
  g_autoptr (GError) refused = NULL;
  g_autoptr (GError) missing = NULL;

  assert_false (tp_pages_allocate (&pages, G_MAXSIZE / 4 * 3, &refused));
  assert_true (g_error_matches (refused, TP_SOLVER_ERROR, TP_SOLVER_ERROR_MEMORY_LIMIT));

  if (!g_file_test ("/proc/meminfo", G_FILE_TEST_EXISTS) || sizeof (gsize) < 8)
    skip ();

  assert_false (tp_pages_check_room (G_MAXSIZE / 4, G_MAXSIZE, &missing));
  assert_non_null (strstr (missing->message, "too little memory"));
}

static void
limit_file_size (rlim_t bytes)
{
  struct rlimit limit;

  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  setrlimit (RLIMIT_FSIZE, &limit);
}

static void
test_full_disk_leaves_an_answer_and_no_file (void **state)
{
  Puzzle puzzle = begin (SMALL_WIDTH);
  TpOptions options = tp_test_options ();
  g_autoptr (GError) error = NULL;

  signal (SIGXFSZ, SIG_IGN);
  limit_file_size (100000);
  g_autofree char *notes = solve_with (&puzzle, &options);
  gboolean built = tp_tables_build (&puzzle.goal, NULL, NULL, &error);
  limit_file_size (RLIM_INFINITY);

  assert_non_null (strstr (notes, "cannot be saved"));
  assert_false (built);
  assert_non_null (strstr (error->message, g_strerror (EFBIG)));
  assert_int_equal (count_folder_entries (), 0);
}

static void
test_read_only_folder_leaves_an_answer (void **state)
{
  Puzzle puzzle = begin (SMALL_WIDTH);
  g_autofree char *folder = tp_tables_folder ();
  gboolean is_root = geteuid () == 0;
  static const char *const parents[] = { "..", "../..", "../../.." };

  /* Root may write anywhere, so it becomes another user, who has to get as far as the folder. */
  assert_int_equal (g_mkdir_with_parents (folder, 0700), 0);
  for (gsize i = 0; i < G_N_ELEMENTS (parents); i++) {
    g_autofree char *parent = g_build_filename (folder, parents[i], NULL);

    assert_int_equal (g_chmod (parent, 0755), 0);
  }

  assert_int_equal (g_chmod (folder, 0555), 0);
  if (is_root && seteuid (NOBODY) != 0)
    skip ();

  assert_solves (&puzzle, g_strerror (EACCES));
  assert_build_fails (&puzzle.goal, NULL, NULL, TP_SOLVER_ERROR_SYSTEM, g_strerror (EACCES));

  assert_true (!is_root || seteuid (0) == 0);
  assert_int_equal (g_chmod (folder, 0700), 0);
}

static void
die (int number)
{
  raise (SIGKILL);
}

/* Builds in a new process, which is killed once it has written `fatal_size` bytes. */
static pid_t
fork_builder (const TpBoard *goal, rlim_t fatal_size)
{
  pid_t child = fork ();

  if (child == 0) {
    signal (SIGXFSZ, die);
    limit_file_size (fatal_size);
    _exit (!tp_tables_build (goal, NULL, NULL, NULL));
  }
  return child;
}

static int
wait_for (pid_t child)
{
  int status = -1;

  assert_int_equal (waitpid (child, &status, 0), child);
  return status;
}

static void
test_kill_while_saving_leaves_no_table (void **state)
{
  Puzzle puzzle = begin (SMALL_WIDTH);

  assert_true (WIFSIGNALED (wait_for (fork_builder (&puzzle.goal, 100000))));
  assert_int_equal (count_folder_entries (), 1);
  assert_false (tp_pdb_is_ready (&puzzle.goal));

  /* The new file takes the place of the unfinished one. */
  assert_solves (&puzzle, NULL);
  assert_int_equal (count_folder_entries (), 1);
  assert_last_file (TP_TABLE_GOOD);
}

static void
test_processes_build_at_once (void **state)
{
  for (int round = 0; round < 5; round++) {
    Puzzle puzzle = begin (SMALL_WIDTH);
    pid_t first = fork_builder (&puzzle.goal, RLIM_INFINITY);
    pid_t second = fork_builder (&puzzle.goal, RLIM_INFINITY);

    assert_solves (&puzzle, NULL);
    assert_int_equal (wait_for (first), 0);
    assert_int_equal (wait_for (second), 0);
    assert_int_equal (count_folder_entries (), 1);
    assert_last_file (TP_TABLE_GOOD);
  }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_small_tables_are_stored_and_used_again),
    cmocka_unit_test (test_other_files_are_left_alone),
    cmocka_unit_test (test_damage_anywhere_is_noticed_and_repaired),
    cmocka_unit_test (test_truncated_file_is_rebuilt),
    cmocka_unit_test (test_outdated_file_is_rebuilt),
    cmocka_unit_test (test_large_tables_through_their_life),
    cmocka_unit_test (test_large_tables_are_overwritten_while_loaded),
    cmocka_unit_test (test_refused_builds_say_why),
    cmocka_unit_test (test_memory_that_the_system_lacks_is_refused),
    cmocka_unit_test (test_full_disk_leaves_an_answer_and_no_file),
    cmocka_unit_test (test_read_only_folder_leaves_an_answer),
    cmocka_unit_test (test_kill_while_saving_leaves_no_table),
    cmocka_unit_test (test_processes_build_at_once),
  };

  return cmocka_run_group_tests (tests, tp_test_enter_sandbox, tp_test_leave_sandbox);
}
