/* The options and operands of a command. */

#pragma once

#include "tp-notation.h"
#include "tp-options.h"
#include "tp-reading.h"

/* A line of --help, for a command where the option's usual one would be wrong. */
typedef struct {
  const char *option;
  const char *description; /* marked with N_() */
} TpOwnHelp;

typedef struct {
  const char *options;  /* their long names, with spaces between */
  const char *operands; /* for --help; marked with N_(), or NULL if there are none */
  guint min_operands;
  guint max_operands;
  const TpOwnHelp *own_help; /* ends with a NULL option; or NULL */
} TpSyntax;

typedef struct {
  GPtrArray *operands; /* owned strings, in UTF-8 where the locale can tell */
  char *goal;          /* owned, or NULL */
  char *file;          /* owned, or NULL */
  TpShape size;        /* 0×0 unless given */
  TpOptions options;

  TpNotation notation;
  guint64 count;
  guint64 seed;
  int distance; /* or -1 */

  gboolean has_notation;
  gboolean has_heuristic;
  gboolean has_seed;
  gboolean optimal;
  gboolean batch;
  gboolean json;
  gboolean csv;
  gboolean help;
  gboolean version;
} TpArguments;

/* `words` are those after the command's name. Clear `arguments` even after an error. */
gboolean tp_arguments_parse (TpArguments *arguments, const TpSyntax *syntax, char **words,
                             GError **error);

void tp_arguments_clear (TpArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TpArguments, tp_arguments_clear)

/* The value of --size, or NULL. */
const TpShape *tp_arguments_size (const TpArguments *arguments);

/* The text for --help. */
char *tp_syntax_help (const TpSyntax *syntax, const char *command, const char *summary);
