#include "tp-arguments.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "tp-option-table.h"

static GOptionEntry
find_entry (const TpSyntax *syntax, const char *option)
{
  GOptionEntry entry = *tp_option_find (option);

  for (const TpOwnHelp *own = syntax->own_help; own != NULL && own->option != NULL; own++) {
    if (strcmp (own->option, option) == 0)
      entry.description = own->description;
  }
  return entry;
}

static GOptionContext *
new_context (const TpSyntax *syntax, TpArguments *arguments)
{
  GOptionContext *context = g_option_context_new (syntax->operands);
  GOptionGroup *group = g_option_group_new ("", "", "", arguments, NULL);
  g_autofree char *all_names = g_strconcat (syntax->options, " help version", NULL);
  g_auto (GStrv) names = g_strsplit (all_names, " ", -1);

  for (char **name = names; *name != NULL; name++)
    g_option_group_add_entries (group, (GOptionEntry[]){ find_entry (syntax, *name), { NULL } });

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_help_enabled (context, FALSE);
  return context;
}

char *
tp_syntax_help (const TpSyntax *syntax, const char *command, const char *summary)
{
  g_autoptr (GOptionContext) context = new_context (syntax, NULL);
  g_autofree char *program = g_strconcat ("tilepath-cli ", command, NULL);

  g_set_prgname (program);
  g_option_context_set_summary (context, summary);
  g_option_context_set_description (context, _ ("“man tilepath-cli” has the details."));
  return g_option_context_get_help (context, TRUE, NULL);
}

/* A board may start with a dash too: "-12345678", or the border of a grid. */
static gboolean
is_option (const char *word)
{
  return word[0] == '-' && g_ascii_isalpha (word[word[1] == '-' ? 2 : 1]);
}

static gboolean
value_follows (const char *option)
{
  const GOptionEntry *entry = tp_option_find (option + strlen ("--"));

  return entry != NULL && !(entry->flags & G_OPTION_FLAG_NO_ARG);
}

/* Moves the operands to `operands`, and returns the rest as GOptionContext wants it. */
static GStrv
separate_operands (char **words, GPtrArray *operands)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  gboolean only_operands = FALSE;

  g_strv_builder_add (options, g_get_prgname ());
  for (char **word = words; *word != NULL; word++) {
    if (!only_operands && strcmp (*word, "--") == 0) {
      only_operands = TRUE;
    } else if (only_operands || !is_option (*word)) {
      g_ptr_array_add (operands, tp_word_to_utf8 (*word));
    } else {
      g_strv_builder_add (options, *word);
      if (value_follows (*word) && word[1] != NULL)
        g_strv_builder_add (options, *++word);
    }
  }
  return g_strv_builder_end (options);
}

/* Returns a translated complaint, or NULL. */
static const char *
find_conflict (const TpArguments *arguments, const TpSyntax *syntax)
{
  if (arguments->operands->len < syntax->min_operands)
    return _ ("An argument is missing; --help shows what this command takes");
  if (arguments->operands->len > syntax->max_operands && syntax->max_operands == 0)
    return _ ("This command takes only options; --help lists them");
  if (arguments->operands->len > syntax->max_operands)
    return _ ("There are too many arguments; put quotes around any that contain spaces");
  if (arguments->optimal && arguments->options.time_limit != TP_TIME_LIMIT_DEFAULT)
    return _ ("--optimal means no time limit, so it cannot go with --time-limit");
  if (arguments->json && arguments->csv)
    return _ ("Choose either --json or --csv");
  return NULL;
}

gboolean
tp_arguments_parse (TpArguments *arguments, const TpSyntax *syntax, char **words, GError **error)
{
  *arguments = (TpArguments){
    .operands = g_ptr_array_new_with_free_func (g_free),
    .options = tp_options_default (),
    .notation = TP_NOTATION_BLANK,
    .count = 1,
    .distance = -1,
  };

  g_autoptr (GOptionContext) context = new_context (syntax, arguments);
  g_auto (GStrv) options = separate_operands (words, arguments->operands);
  if (!g_option_context_parse_strv (context, &options, error))
    return FALSE;

  const char *conflict = find_conflict (arguments, syntax);
  if (conflict != NULL && !arguments->help && !arguments->version) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, conflict);
    return FALSE;
  }

  if (arguments->optimal)
    arguments->options.time_limit = TP_TIME_LIMIT_NONE;
  return TRUE;
}

void
tp_arguments_clear (TpArguments *arguments)
{
  g_clear_pointer (&arguments->operands, g_ptr_array_unref);
  g_clear_pointer (&arguments->goal, g_free);
  g_clear_pointer (&arguments->file, g_free);
}

const TpShape *
tp_arguments_size (const TpArguments *arguments)
{
  return arguments->size.width > 0 ? &arguments->size : NULL;
}
