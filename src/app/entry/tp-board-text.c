#include "tp-board-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "tp-widget.h"

/* In characters. GtkTextView lays out a whole line at once, and a long one stops the window. */
#define LONGEST_EDITED 8000
#define EXCERPT_LENGTH 200

struct _TpBoardText {
  AdwBin parent_instance;

  char *long_text; /* owned; while set, it is the text and the buffer is out of sight */

  /* From the template. */
  GtkStack *stack;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkLabel *excerpt;
  GtkLabel *size;
  GtkWidget *clear_button;
};

G_DEFINE_FINAL_TYPE (TpBoardText, tp_board_text, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_changed (TpBoardText *self)
{
  gtk_widget_set_visible (self->placeholder, gtk_text_buffer_get_char_count (self->buffer) == 0);
  gtk_stack_set_visible_child_name (self->stack, self->long_text != NULL ? "long" : "editor");
  g_signal_emit (self, changed_signal, 0);
}

static void
hold_long_text (TpBoardText *self, char *text)
{
  g_autofree char *excerpt = g_utf8_substring (text, 0, EXCERPT_LENGTH);
  g_autofree char *size = g_format_size_full (strlen (text), G_FORMAT_SIZE_IEC_UNITS);

  g_free (self->long_text);
  self->long_text = text;
  gtk_label_set_text (self->excerpt, g_strdelimit (excerpt, "\r\n\t", ' '));
  /* Translators: the value is a size, such as "1.0 MiB". */
  tp_label_printf (self->size, _ ("%s of text, too long to edit here"), size);
  on_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_insert_text (TpBoardText *self, const GtkTextIter *place, const char *text, int length)
{
  GtkTextIter start;
  GtkTextIter end;

  if (gtk_text_buffer_get_char_count (self->buffer) + g_utf8_strlen (text, length) <=
      LONGEST_EDITED)
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);

  g_autofree char *before = gtk_text_iter_get_text (&start, place);
  g_autofree char *after = gtk_text_iter_get_text (place, &end);
  hold_long_text (self, g_strdup_printf ("%s%.*s%s", before, length, text, after));
}

static void
on_clear (TpBoardText *self)
{
  tp_board_text_set_text (self, "");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
tp_board_text_grab_focus (GtkWidget *widget)
{
  TpBoardText *self = TP_BOARD_TEXT (widget);

  return gtk_widget_grab_focus (self->long_text != NULL ? self->clear_button
                                                        : GTK_WIDGET (self->view));
}

static void
tp_board_text_finalize (GObject *object)
{
  g_free (TP_BOARD_TEXT (object)->long_text);

  G_OBJECT_CLASS (tp_board_text_parent_class)->finalize (object);
}

static void
tp_board_text_class_init (TpBoardTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tp_board_text_finalize;
  widget_class->grab_focus = tp_board_text_grab_focus;

  changed_signal = g_signal_new ("changed", TP_TYPE_BOARD_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, TP_RESOURCE_PATH "/tp-board-text.ui");
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, stack);
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, view);
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, buffer);
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, placeholder);
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, excerpt);
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, size);
  gtk_widget_class_bind_template_child (widget_class, TpBoardText, clear_button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_insert_text);
}

static void
tp_board_text_init (TpBoardText *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tp_board_text_set_text (TpBoardText *self, const char *text)
{
  g_clear_pointer (&self->long_text, g_free);
  gtk_text_buffer_set_text (self->buffer, text, -1);

  /* An empty buffer that stays empty says nothing. */
  if (*text == '\0')
    on_changed (self);
}

char *
tp_board_text_dup_text (TpBoardText *self)
{
  GtkTextIter start;
  GtkTextIter end;

  if (self->long_text != NULL)
    return g_strdup (self->long_text);

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_iter_get_text (&start, &end);
}
