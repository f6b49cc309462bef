/* Every option of the command line, with its help and the check of its value. */

#pragma once

#include <glib.h>

/* The entry with this long name, or NULL. Its callback takes a TpArguments as its data. */
const GOptionEntry *tp_option_find (const char *name);

/* A word of the command line in UTF-8, or unchanged if the locale cannot convert it. */
char *tp_word_to_utf8 (const char *word);
