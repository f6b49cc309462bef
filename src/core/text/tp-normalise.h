/* The board reader's first stage: fewer ways to write the same thing. Lines keep their numbers. */

#pragma once

#include <glib.h>

/* Stands for the end of a row in markup: `</tr>`, LaTeX's `\\`, a written-out `\n`. */
#define TP_ROW_END "\x1e"

/* Replaces Unicode's digits, spaces, line ends, punctuation and empty squares with ASCII, and drops
 * invisible characters. Letters and arrows stay. */
char *tp_fold_characters (const char *text);

/* Takes comments, HTML, LaTeX and the like out of folded text, which it frees. Some marks have two
 * meanings: `#` may be a comment or the blank, `4x5` a size or a row. If `literal`, they stay. */
char *tp_strip_markup (char *text, gboolean literal);
