#include "tp-success-card.h"

#include <glib/gi18n.h>

#include "tp-phrases.h"
#include "tp-widget.h"

struct _TpSuccessCard {
  GtkBox parent_instance;

  /* From the template. */
  GtkLabel *result;
  GtkLabel *pace;
  GtkLabel *standing;
  GtkLabel *records;
};

G_DEFINE_FINAL_TYPE (TpSuccessCard, tp_success_card, GTK_TYPE_BOX)

static void
tp_success_card_class_init (TpSuccessCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TP_RESOURCE_PATH "/tp-success-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TpSuccessCard, result);
  gtk_widget_class_bind_template_child (widget_class, TpSuccessCard, pace);
  gtk_widget_class_bind_template_child (widget_class, TpSuccessCard, standing);
  gtk_widget_class_bind_template_child (widget_class, TpSuccessCard, records);
}

static void
tp_success_card_init (TpSuccessCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Why the game sets no record, or NULL. Nobody expects one on a board of their own. */
static const char *
describe_standing (const TpGame *game)
{
  if (game->origin == TP_ORIGIN_ENTERED || tp_game_can_set_records (game))
    return NULL;
  return game->assisted ? _ ("Games with help set no record")
                        : _ ("Only a new full shuffle sets records");
}

void
tp_success_card_show_game (TpSuccessCard *self, const TpGame *game)
{
  g_autofree char *clock = tp_phrase_clock (game->elapsed, 2);
  g_autofree char *moves = tp_phrase_moves (game->move_count);
  double seconds = (double) game->elapsed / G_USEC_PER_SEC;

  /* The clock does not run while Solve plays. */
  if (game->elapsed == 0)
    tp_label_show_text (self->result, moves);
  else
    /* Translators: the second value is a time, such as 0:41.25. */
    tp_label_printf (self->result, ngettext ("%u move in %s", "%u moves in %s", game->move_count),
                     game->move_count, clock);
  tp_label_show_text (self->standing, describe_standing (game));

  if (seconds >= 0.1)
    tp_label_printf (self->pace, _ ("%.1f moves a second"), game->move_count / seconds);
  else
    tp_label_show_text (self->pace, NULL);
}

void
tp_success_card_show_records (TpSuccessCard *self, TpRecordFlags records)
{
  static const struct {
    TpRecordFlags flag;
    const char *text;
  } lines[] = {
    { TP_RECORD_TIME, N_ ("Your best time") },
    { TP_RECORD_MOVES, N_ ("Your fewest moves") },
    { TP_RECORD_PACE, N_ ("Your most moves a second") },
    { TP_RECORD_AVERAGE_OF_5, N_ ("Your best average of 5") },
    { TP_RECORD_AVERAGE_OF_12, N_ ("Your best average of 12") },
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    if (records & lines[i].flag)
      g_string_append_printf (text, "%s★ %s", text->len > 0 ? "\n" : "", _ (lines[i].text));
  }
  tp_label_show_text (self->records, text->str);
}
