#include "tp-normalise.h"

#include <string.h>

#define KEYCAP 0x20e3

static const struct {
  const char *characters;
  const char *ascii;
} lookalikes[] = {
  { "\xc2\x85\u2028\u2029", "\n" },
  { "│┃║┆┇┊┋╎╏¦∣丨", "|" },
  { "、،", "," },
  { "。\u2800", " " },
  { "·•∙⋅・", "." },
  { "−", "-" },
  { "⁄∕", "/" },
  { "„‚′″´", "\"" },
  { "✕✖✗✘❌", "x" },
  { "█░▒▓⬛⬜∅Øø␣☐⚪⚫⭕★☆🔲🔳🟥🟦🟧🟨🟩🟪🟫", "_" },
  { "🔟", " 10 " },
};

static const char *
find_lookalike (gunichar character)
{
  char utf8[8] = { 0 };

  g_unichar_to_utf8 (character, utf8);
  for (gsize i = 0; i < G_N_ELEMENTS (lookalikes); i++) {
    if (strstr (lookalikes[i].characters, utf8) != NULL)
      return lookalikes[i].ascii;
  }

  if (character >= 0x2500 && character <= 0x257f) /* the rest of the box drawings */
    return " ";
  if (character >= 0x25a0 && character <= 0x25ff) /* squares and circles */
    return "_";

  switch (g_unichar_type (character)) {
  case G_UNICODE_FORMAT:
  case G_UNICODE_NON_SPACING_MARK:
    return "";
  case G_UNICODE_CONTROL:
  case G_UNICODE_SPACE_SEPARATOR:
    return " ";
  case G_UNICODE_OPEN_PUNCTUATION:
    return "(";
  case G_UNICODE_CLOSE_PUNCTUATION:
    return ")";
  case G_UNICODE_INITIAL_PUNCTUATION:
  case G_UNICODE_FINAL_PUNCTUATION:
    return "\"";
  case G_UNICODE_DASH_PUNCTUATION:
    return "-";
  default:
    return NULL;
  }
}

static void
append_folded (GString *folded, gunichar character)
{
  const char *lookalike = find_lookalike (character);
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  /* ⑫ and a digit on a keycap are whole numbers, whatever stands beside them. */
  gboolean stands_alone = g_unichar_type (character) == G_UNICODE_OTHER_NUMBER;
  if (character == KEYCAP && folded->len > 0) {
    g_string_insert_c (folded, folded->len - 1, ' ');
    g_string_append_c (folded, ' ');
    return;
  }

  if (lookalike != NULL) {
    g_string_append (folded, lookalike);
    return;
  }
  if (g_unichar_isdigit (character)) {
    g_string_append_c (folded, '0' + g_unichar_digit_value (character));
    return;
  }

  gsize count = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  if (stands_alone)
    g_string_append_c (folded, ' ');
  for (gsize i = 0; i < count; i++) {
    if (!g_unichar_ismark (parts[i]))
      g_string_append_unichar (folded, parts[i]);
  }
  if (stands_alone)
    g_string_append_c (folded, ' ');
}

char *
tp_fold_characters (const char *text)
{
  GString *folded = g_string_sized_new (strlen (text));

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    if ((guchar) *at >= 0x80)
      append_folded (folded, g_utf8_get_char (at));
    else if (!g_ascii_iscntrl (*at) || strchr ("\n\t\033", *at) != NULL)
      g_string_append_c (folded, *at);
    else if (*at != '\r' || at[1] != '\n')
      g_string_append_c (folded, strchr ("\r\v\f", *at) != NULL ? '\n' : ' ');
  }
  return g_string_free (folded, FALSE);
}

typedef struct {
  const char *triggers; /* a text with none of these bytes cannot match */
  const char *pattern;
  const char *replacement;
  gboolean doubtful; /* what it matches might be tiles */
} Rule;

/* Patterns see bytes. Each scans a bounded stretch or keeps what it scans, so time is linear. */
#define LETTER "[A-Za-z\\x80-\\xff]"
#define SIDE "(\\d\\d?)"
#define ARGUMENT "\\{[^{}]{0,40}+\\}"

static const Rule rules[] = {
  /* Terminal colours, web addresses and HTML */
  { "\033", "\\e(\\[[0-9;]{0,40}+[A-Za-z])?", "" },
  { "%", "(?i)%2C|%20", "," },
  { "%", "(?i)%2F|%0A", "/" },
  { "&", "&(nbsp|#160|quot);", " " },
  { "<", "(?i)<t[dh]\\b[^<>]{0,200}+>\\s{0,200}+</t[dh]>", " _ " },
  { "<", "(?i)</(tr|row)>|<br ?/?>", TP_ROW_END },
  { "<", "<!--[^>]*+>?|</?[A-Za-z]\\w{0,20}+( [A-Za-z][^<>]{1,200}+)?/?>", " " },

  /* LaTeX, and the escapes in strings */
  { "\\", "\\\\\\\\n?(\\[[\\w.]{1,12}\\])?|\\\\cr\\b|(\\\\r)?\\\\n(?![a-z]{2})", TP_ROW_END },
  { "\\", "\\\\t(?![a-z]{2})", "\t" },
  { "\\", "\\\\begin\\{(array|tabular)\\}(\\[.\\])?\\{([^{}]|" ARGUMENT "){0,80}+\\}", " " },
  { "\\", "\\\\(begin|end|cline|[hv]space|label|[a-z]{0,4}color)" ARGUMENT, " " },
  { "\\", "(?<=\\d) ?\\\\times ?(?=\\d)", "×" },
  { "\\",
    "\\\\(_|#|[hv]?phantom" ARGUMENT "|((black)?square|Box|cdot|times|ast|star|bullet|emptyset|"
    "varnothing|textvisiblespace)\\b)",
    "_" },
  { "\\", "\\\\([A-Za-z]{2,}+|[,;!\"])", " " },

  /* Comments, and signs that only look like them */
  { "#", "^ {0,8}#([\\d _]{3,120}+)# {0,8}$", " \\1" },
  { "#/%", "(?i)^ {0,8}+(?:#|//|%).{0,40}?(goal|target|start|initial|目标|初始).*", "\\1" },
  { "#", "#(\\d[Aa])?(?=\\()|(?<=[A-Za-z]{2} |[A-Za-z]{2})#\\d{1,4}\\b", " " },
  { "#/%-;", "(#|(?<!:)//|%|-- |;;) {0,8}+" LETTER "{2}.*", "" },
  { "*", "/\\*([^*]++|\\*(?!/)){0,1000}+(\\*/)?", " ", TRUE },
  { "#/%", "(#|%|^ {0,40}+//|(?<!:)//(?! ?\\d{1,3}[ ,/]{1,2}\\d)).*", "", TRUE },

  /* Sizes */
  { "\xc3", "\\b" SIDE " ?× ?" SIDE "\\b", "\\1x\\2", TRUE },
  { "\xc3", "×", "x" },
  { "xX*b", "\\b" SIDE " ?([xX*]|by) ?\\1\\b", "\\1x\\1", TRUE },
  { "xXb", "(?<=[a-z:] |\\()" SIDE " (?:[xX]|by) " SIDE "\\b(?![ ,]{1,4}\\d)", "\\1x\\2", TRUE },
  { "[", "(?<!\\])\\[" SIDE "\\]\\[" SIDE "\\](?= ?[={]| ?[a-z]{2})", " rows=\\1 columns=\\2 " },
  { "(", "shape[(=]\\(?" SIDE ", ?" SIDE "\\)", " rows=\\1 columns=\\2 " },

  /* Code: subscripts, R's headings, and wrappers such as Some(1) */
  { "[", "(?<=[A-Za-z])(\\[\\d{0,3}\\]){1,3}|\\[,\\d\\d?\\]|\\[\\d\\d?,\\]", " " },
  { "(", "(?<![\\w.])(?:new )?[A-Za-z][\\w.]{1,40}+\\(([\\w.]{1,4})\\)", "\\1" },

  /* Decimal commas, which show where one 0 follows another */
  { ";\t", ",00?(?=[;\\t]{1,2}\\d{1,3},00?\\b)|(?<=0[;\\t]\\d|0[;\\t]\\d\\d),00?(?=[;\\t]*+$)", "",
    TRUE },

  /* Prose: dates, times, numbered lists, bold type and the Chinese for the blank */
  { ":", "(?<![\\w:])\\d\\d?:\\d\\d(:\\d\\d)?(?=[\\])]| [A-Za-z]{2}|$)", " time ", TRUE },
  { "-/.",
    "\\b(\\d{4}([-/.])\\d\\d?\\2\\d\\d?|\\d\\d?([-/.])\\d\\d?\\3\\d{4})([T ]\\d\\d?(:\\d\\d)+)?\\b",
    " date ", TRUE },
  { ".)", "^ {0,8}\\(?(\\d{1,3}|[a-z])[.)] {1,4}+(?=[^\\s(]|\\([^)]{4})(?!\\d+\\.[ \\n])",
    "item: ", TRUE },
  { "*", "\\*\\*(?=\\w)|(?<=\\w)\\*\\*", "" },
  { "\xe3\xe5\xe7\xe9", "(?<![\\x80-\\xff])(空格|空白|空位|空|口|〇|零)(?![\\x80-\\xff])", "_" },
};

static GRegex *
get_regex (gsize rule)
{
  static GRegex *compiled[G_N_ELEMENTS (rules)];

  if (g_once_init_enter (&compiled[rule])) {
    GRegex *regex = g_regex_new (rules[rule].pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);

    g_once_init_leave (&compiled[rule], regex);
  }
  return compiled[rule];
}

static gboolean
replace_keeping_lines (const GMatchInfo *match, GString *result, gpointer replacement)
{
  g_autofree char *expanded = g_match_info_expand_references (match, replacement, NULL);
  const char *text = g_match_info_get_string (match);
  int start = 0;
  int end = 0;

  g_string_append (result, expanded);

  g_match_info_fetch_pos (match, 0, &start, &end);
  for (int i = start; i < end; i++) {
    if (text[i] == '\n')
      g_string_append_c (result, '\n');
  }
  return FALSE;
}

char *
tp_strip_markup (char *text, gboolean literal)
{
  gboolean only_numbers = text[strspn (text, "0123456789 ,/\t\n[]_")] == '\0';

  if (only_numbers && strstr (text, "//") == NULL && strstr (text, "[,") == NULL)
    return text;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    if ((literal && rules[i].doubtful) || strpbrk (text, rules[i].triggers) == NULL)
      continue;

    char *replaced = g_regex_replace_eval (get_regex (i), text, -1, 0, 0, replace_keeping_lines,
                                           (gpointer) rules[i].replacement, NULL);
    if (replaced != NULL) {
      g_free (text);
      text = replaced;
    }
  }
  return text;
}
