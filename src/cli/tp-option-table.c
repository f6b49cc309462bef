#include "tp-option-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "tp-arguments.h"

#define MAX_THREADS 1024
#define MAX_WEIGHT 1000
#define MAX_DISTANCE 1000000

char *
tp_word_to_utf8 (const char *word)
{
  char *converted = NULL;

  if (!g_utf8_validate (word, -1, NULL))
    converted = g_locale_to_utf8 (word, -1, NULL, NULL, NULL);
  return converted != NULL ? converted : g_strdup (word);
}

static gboolean
read_whole (const char *option, const char *value, guint64 least, guint64 most, guint64 *number,
            GError **error)
{
  if (g_ascii_string_to_unsigned (value, 10, least, most, number, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a whole number from %llu to %llu, not “%s”"), option,
               (unsigned long long) least, (unsigned long long) most, value);
  return FALSE;
}

/* Returns NAN, which is in no range, unless all of `value` is a finite number. */
static double
read_real (const char *value)
{
  char *end = NULL;
  double number = g_ascii_strtod (value, &end);

  return end != value && *end == '\0' && isfinite (number) ? number : NAN;
}

/* The three enumerations with names all count from 0. */
static gboolean
refuse_name (const char *option, const char *value, const char *(*name_of) (guint), guint count,
             GError **error)
{
  g_autoptr (GString) names = g_string_new (name_of (0));

  for (guint i = 1; i < count; i++)
    g_string_append_printf (names, ", %s", name_of (i));

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s takes one of %s, not “%s”"),
               option, names->str, value);
  return FALSE;
}

static gboolean
on_flag (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  arguments->batch |= strcmp (option, "--batch") == 0;
  arguments->csv |= strcmp (option, "--csv") == 0;
  arguments->help |= strcmp (option, "--help") == 0 || strcmp (option, "-h") == 0;
  arguments->json |= strcmp (option, "--json") == 0;
  arguments->optimal |= strcmp (option, "--optimal") == 0;
  arguments->version |= strcmp (option, "--version") == 0;
  return TRUE;
}

static gboolean
on_file (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  g_free (arguments->file);
  arguments->file = g_strdup (value);
  return TRUE;
}

static gboolean
on_goal (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  g_free (arguments->goal);
  arguments->goal = tp_word_to_utf8 (value);
  return TRUE;
}

static gboolean
on_size (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  g_autofree char *text = tp_word_to_utf8 (value);

  if (tp_shape_parse (text, &arguments->size, error))
    return TRUE;

  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean
on_notation (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  arguments->has_notation = TRUE;
  return tp_notation_from_name (value, &arguments->notation) ||
         refuse_name (option, value, tp_notation_name, TP_N_NOTATIONS, error);
}

static gboolean
on_algorithm (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  return tp_algorithm_from_name (value, &arguments->options.algorithm) ||
         refuse_name (option, value, tp_algorithm_name, TP_N_ALGORITHMS, error);
}

static gboolean
on_heuristic (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  arguments->has_heuristic = TRUE;
  return tp_heuristic_from_name (value, &arguments->options.heuristic) ||
         refuse_name (option, value, tp_heuristic_name, TP_N_HEURISTICS, error);
}

static gboolean
on_weight (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  arguments->options.weight = read_real (value);
  if (arguments->options.weight >= 1 && arguments->options.weight <= MAX_WEIGHT)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a number from 1 to %d, such as 1.5, not “%s”"), option, MAX_WEIGHT,
               value);
  return FALSE;
}

static gboolean
on_time_limit (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  arguments->options.time_limit = read_real (value);
  if (arguments->options.time_limit > 0)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a number of seconds above 0, such as 2.5, not “%s”"), option, value);
  return FALSE;
}

static gboolean
on_threads (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  guint64 threads = 0;
  gboolean is_valid = read_whole (option, value, 1, MAX_THREADS, &threads, error);

  arguments->options.threads = (int) threads;
  return is_valid;
}

static gboolean
on_memory_limit (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  guint64 mebibytes = 0;
  gboolean is_valid =
      read_whole (option, value, 1, MIN (G_MAXSIZE >> 20, 1 << 24), &mebibytes, error);

  arguments->options.memory_limit = (gsize) mebibytes << 20;
  return is_valid;
}

static gboolean
on_count (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  return read_whole (option, value, 1, G_MAXUINT32, &arguments->count, error);
}

static gboolean
on_seed (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  arguments->has_seed = TRUE;
  return read_whole (option, value, 0, G_MAXUINT64, &arguments->seed, error);
}

static gboolean
on_distance (const char *option, const char *value, TpArguments *arguments, GError **error)
{
  guint64 distance = 0;
  gboolean is_valid = read_whole (option, value, 0, MAX_DISTANCE, &distance, error);

  arguments->distance = (int) distance;
  return is_valid;
}

/* Values arrive as bytes, as file names do, so that no locale can refuse a board. */
#define VALUE(callback) G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, callback
#define FLAG G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, on_flag

static const GOptionEntry entries[] = {
  { "algorithm", 0, VALUE (on_algorithm),
    N_ ("auto (default), bfs, bidirectional, dfs, iddfs, greedy, astar or idastar"), N_ ("NAME") },
  { "batch", 0, FLAG, N_ ("Read one board a line and answer each as it comes") },
  { "count", 0, VALUE (on_count), N_ ("How many boards to print (default 1)"), "N" },
  { "csv", 0, FLAG, N_ ("Print comma-separated values") },
  { "distance", 0, VALUE (on_distance), N_ ("The length of the shortest solution"), "D" },
  { "file", 0, VALUE (on_file), N_ ("Read the boards from a file"), N_ ("FILE") },
  { "goal", 0, VALUE (on_goal),
    N_ ("blank-first (default on 3×3), blank-last (otherwise), spiral, snake or a board"),
    N_ ("NAME|BOARD") },
  { "help", 'h', FLAG, N_ ("Show this help") },
  { "heuristic", 0, VALUE (on_heuristic),
    N_ ("misplaced, manhattan (default), linear-conflict or pdb"), N_ ("NAME") },
  { "json", 0, FLAG, N_ ("Print one JSON object a line") },
  { "memory-limit", 0, VALUE (on_memory_limit), N_ ("Memory for a search (default 1024)"), "MIB" },
  { "notation", 0, VALUE (on_notation),
    N_ ("How moves are written: blank (default), digits, tile or numbers"), N_ ("NAME") },
  { "optimal", 0, FLAG, N_ ("Search with no time limit, until the shortest is proven") },
  { "seed", 0, VALUE (on_seed), N_ ("The same seed gives the same boards"), "N" },
  { "size", 0, VALUE (on_size), N_ ("Width and height, such as 4x3"), "WxH" },
  { "threads", 0, VALUE (on_threads), N_ ("How many threads to use (default: every core)"), "N" },
  { "time-limit", 0, VALUE (on_time_limit),
    N_ ("Time for each search (default 60 up to 16 cells, 2 above)"), N_ ("SECONDS") },
  { "version", 0, FLAG, N_ ("Show the version") },
  { "weight", 0, VALUE (on_weight), N_ ("Weight of the heuristic in A* (default 1)"), "W" },
};

const GOptionEntry *
tp_option_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    if (strcmp (entries[i].long_name, name) == 0)
      return &entries[i];
  }
  return NULL;
}
