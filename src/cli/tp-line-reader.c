#include "tp-line-reader.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

#include "tp-text.h"

#define LITTLE_ENDIAN_MARK "\xff\xfe"
#define BIG_ENDIAN_MARK "\xfe\xff"

struct TpLineReader {
  FILE *stream;
  char *name;    /* owned; for messages */
  GString *line; /* owned; in UTF-16 it keeps the mark, so that each line can be decoded alone */
  gint64 number;
  gboolean is_utf16;
  gboolean after_return; /* a line feed that follows belongs to the same line end */
};

static void
fail_to_read (const char *name, GError **error)
{
  const char *cause = g_strerror (errno);

  g_set_error (error, TP_TEXT_ERROR, TP_TEXT_ERROR_FILE, _ ("Cannot read “%s”: %s"), name, cause);
}

/* Takes both arguments. If `stream` is NULL, errno says why. */
static TpLineReader *
new_reader (char *name, FILE *stream, GError **error)
{
  if (stream == NULL) {
    fail_to_read (name, error);
    g_free (name);
    return NULL;
  }

  TpLineReader *reader = g_new (TpLineReader, 1);
  *reader = (TpLineReader){ .stream = stream, .name = name, .line = g_string_new (NULL) };
  return reader;
}

TpLineReader *
tp_line_reader_new (const char *path, GError **error)
{
  char *name = path != NULL ? g_filename_display_name (path) : g_strdup (_ ("standard input"));

  return new_reader (name, path != NULL ? fopen (path, "rbe") : stdin, error);
}

TpLineReader *
tp_line_reader_new_for_text (const char *text, GError **error)
{
  char *name = g_utf8_make_valid (text, -1);

  return new_reader (name, fmemopen ((char *) text, strlen (text), "r"), error);
}

void
tp_line_reader_free (TpLineReader *reader)
{
  if (reader->stream != stdin)
    fclose (reader->stream);
  g_string_free (reader->line, TRUE);
  g_free (reader->name);
  g_free (reader);
}

static gboolean
has_utf16_mark (const GString *line)
{
  return strcmp (line->str, LITTLE_ENDIAN_MARK) == 0 || strcmp (line->str, BIG_ENDIAN_MARK) == 0;
}

/* Appends one byte, or two in UTF-16, to the line. Returns their value, or EOF. */
static int
read_unit (TpLineReader *reader)
{
  int first = getc_unlocked (reader->stream);
  if (first == EOF)
    return EOF;

  g_string_append_c (reader->line, first);
  if (!reader->is_utf16) {
    reader->is_utf16 =
        reader->number == 1 && reader->line->len == 2 && has_utf16_mark (reader->line);
    return first;
  }

  int second = getc_unlocked (reader->stream);
  if (second == EOF)
    return EOF;

  g_string_append_c (reader->line, second);
  return reader->line->str[0] == BIG_ENDIAN_MARK[0] ? first << 8 | second : second << 8 | first;
}

static void
clear_line (TpLineReader *reader)
{
  g_string_truncate (reader->line, reader->is_utf16 ? strlen (BIG_ENDIAN_MARK) : 0);
}

/* Reads to the end of the line or to just past the limit. */
static void
read_to_line_end (TpLineReader *reader)
{
  GString *line = reader->line;

  while (line->len <= TP_TEXT_LIMIT) {
    gsize length = line->len;
    int unit = read_unit (reader);
    gboolean completes_return = unit == '\n' && reader->after_return;

    reader->after_return = unit == '\r';
    if (unit == EOF)
      return;
    if (unit == '\n' || unit == '\r') {
      g_string_truncate (line, length);
      if (!completes_return)
        return;
    }
  }
}

static gboolean
is_skipped (const GString *line)
{
  g_autofree char *decoded = tp_text_decode (line->str, (gssize) line->len, NULL);
  const char *text = decoded != NULL ? decoded : line->str;

  text += strspn (text, " \t\f\v");
  return *text == '#' || (*text == '\0' && decoded != NULL);
}

const GString *
tp_line_reader_next (TpLineReader *reader, GError **error)
{
  while (!feof (reader->stream)) {
    gboolean is_rest = reader->line->len > TP_TEXT_LIMIT; /* of a line that was cut off */

    reader->number += !is_rest;
    clear_line (reader);
    read_to_line_end (reader);

    if (ferror (reader->stream)) {
      fail_to_read (reader->name, error);
      return NULL;
    }
    if (!is_rest && reader->line->len > 0 && !is_skipped (reader->line))
      return reader->line;
  }
  return NULL;
}

gint64
tp_line_reader_number (const TpLineReader *reader)
{
  return reader->number;
}
