/* Streams the lines of a batch in constant memory, whatever their length and their line ends. */

#pragma once

#include <glib.h>

typedef struct TpLineReader TpLineReader;

/* Opens a file, or standard input if `path` is NULL. UTF-16 needs its byte-order mark. */
TpLineReader *tp_line_reader_new (const char *path, GError **error);

/* Reads `text`, which must outlive the reader. */
TpLineReader *tp_line_reader_new_for_text (const char *text, GError **error);

void tp_line_reader_free (TpLineReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TpLineReader, tp_line_reader_free)

/* The bytes of the next line that is neither empty nor a # comment, valid until the next call. A
 * line past TP_TEXT_LIMIT is cut off just after it. Returns NULL at the end or with an error. */
const GString *tp_line_reader_next (TpLineReader *reader, GError **error);

/* The number of that line, from 1. */
gint64 tp_line_reader_number (const TpLineReader *reader);
