#include "tp-records-page.h"

#include <glib/gi18n.h>

#include "tp-dialog.h"
#include "tp-phrases.h"
#include "tp-widget.h"

#define LATEST_GAMES 25
#define DASH "—"

struct _TpRecordsPage {
  AdwPreferencesPage parent_instance;

  GtkListBox *figures;
  AdwPreferencesGroup *games_group;
  GtkListBox *games;
};

G_DEFINE_FINAL_TYPE (TpRecordsPage, tp_records_page, ADW_TYPE_PREFERENCES_PAGE)

static char *
format_time (gint64 milliseconds)
{
  return milliseconds == TP_NO_FIGURE ? g_strdup (DASH) : tp_phrase_clock (milliseconds * 1000, 3);
}

static char *
format_number (double number, int decimals)
{
  return number == TP_NO_FIGURE ? g_strdup (DASH) : g_strdup_printf ("%.*f", decimals, number);
}

static void
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *value)
{
  AdwActionRow *row = tp_text_row_new (title, subtitle);
  GtkWidget *label = gtk_label_new (value);
  g_autofree char *name = g_strdup_printf (C_ ("figure and its value", "%s: %s"), title, value);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_add_css_class (label, "heading");
  adw_action_row_add_suffix (row, label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
add_average (TpRecordsPage *self, const char *title, TpAverage average, int games_short)
{
  g_autofree char *current = format_time (average.current);
  g_autofree char *best = format_time (average.best);
  g_autofree char *remark =
      games_short > 0
          ? g_strdup_printf (ngettext ("Needs %d more game", "Needs %d more games", games_short),
                             games_short)
          : g_strdup_printf (_ ("Best: %s"), best);

  add_row (self->figures, title, remark, current);
}

static void
show_figures (TpRecordsPage *self, const TpStatistics *statistics)
{
  g_autofree char *time = format_time (statistics->best_time);
  g_autofree char *moves = format_number (statistics->fewest_moves, 0);
  g_autofree char *pace = format_number (statistics->pace, 2);
  g_autofree char *best_pace = format_number (statistics->best_pace, 2);
  g_autofree char *pace_remark = g_strdup_printf (_ ("Best: %s"), best_pace);

  tp_list_box_clear (self->figures);
  add_row (self->figures, _ ("Best Time"), NULL, time);
  add_row (self->figures, _ ("Fewest Moves"), NULL, moves);
  add_row (self->figures, _ ("Moves a Second"), statistics->ranked_games > 0 ? pace_remark : NULL,
           pace);
  add_average (self, _ ("Average of 5"), statistics->of_5, 5 - statistics->ranked_games);
  add_average (self, _ ("Average of 12"), statistics->of_12, 12 - statistics->ranked_games);
}

static char *
describe_occasion (const TpResult *result)
{
  g_autoptr (GDateTime) finished = g_date_time_new_from_unix_local (result->finished);
  /* Translators: when a game was finished; see g_date_time_format(). */
  g_autofree char *date = g_date_time_format (finished, _ ("%-d %b %Y, %H:%M"));

  switch (result->kind) {
  case TP_RESULT_PRACTICE:
    return g_strdup_printf (_ ("%s · Practice"), date);
  case TP_RESULT_ENTERED:
    return g_strdup_printf (_ ("%s · Entered board"), date);
  case TP_RESULT_ASSISTED:
    return g_strdup_printf (_ ("%s · With help"), date);
  default:
    return g_steal_pointer (&date);
  }
}

static void
add_game (TpRecordsPage *self, const TpResult *result)
{
  g_autofree char *time = format_time (result->milliseconds);
  g_autofree char *pace = format_number (tp_result_pace (result), 2);
  g_autofree char *occasion = describe_occasion (result);
  g_autofree char *title = tp_result_pace (result) == TP_NO_FIGURE
                               ? tp_phrase_moves (result->moves)
                               : g_strdup_printf (ngettext ("%d move, %s a second",
                                                            "%d moves, %s a second", result->moves),
                                                  result->moves, pace);

  add_row (self->games, title, occasion, time);
}

void
tp_records_page_show (TpRecordsPage *self, const TpRecords *records, int width, int height)
{
  TpStatistics statistics = tp_records_get_statistics (records, width, height);
  g_autofree char *total =
      g_strdup_printf (ngettext ("%d finished game on this size", "%d finished games on this size",
                                 statistics.games),
                       statistics.games);
  guint index;
  const TpResult *results = tp_records_get_results (records, &index);

  show_figures (self, &statistics);
  adw_preferences_group_set_description (self->games_group, total);

  tp_list_box_clear (self->games);
  for (int listed = 0; listed < LATEST_GAMES && index > 0;) {
    const TpResult *result = &results[--index];

    if (result->width == width && result->height == height) {
      add_game (self, result);
      listed++;
    }
  }
}

static void
tp_records_page_class_init (TpRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TP_RESOURCE_PATH "/tp-records-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TpRecordsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, TpRecordsPage, games_group);
  gtk_widget_class_bind_template_child (widget_class, TpRecordsPage, games);
}

static void
tp_records_page_init (TpRecordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
