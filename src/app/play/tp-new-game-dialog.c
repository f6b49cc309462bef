#include "tp-new-game-dialog.h"

#include "tp-widget.h"

struct _TpNewGameDialog {
  AdwWindow parent_instance;

  TpSession *session; /* owned */
  TpDifficulty difficulty;

  /* From the template. */
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSwitch *exact;
  GtkSpinButton *distance;
  GtkWidget *distance_row;
};

G_DEFINE_FINAL_TYPE (TpNewGameDialog, tp_new_game_dialog, ADW_TYPE_WINDOW)

static int
read_spin_button (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static void
on_start (TpNewGameDialog *self)
{
  int width = read_spin_button (self->width);
  int height = read_spin_button (self->height);

  if (gtk_switch_get_active (self->exact))
    tp_session_new_game_at_distance (self->session, width, height,
                                     read_spin_button (self->distance));
  else
    tp_session_new_game (self->session, width, height, self->difficulty);
  gtk_window_close (GTK_WINDOW (self));
}

static void
tp_new_game_dialog_dispose (GObject *object)
{
  TpNewGameDialog *self = TP_NEW_GAME_DIALOG (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (tp_new_game_dialog_parent_class)->dispose (object);
}

static void
tp_new_game_dialog_class_init (TpNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tp_new_game_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TP_RESOURCE_PATH "/tp-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TpNewGameDialog, width);
  gtk_widget_class_bind_template_child (widget_class, TpNewGameDialog, height);
  gtk_widget_class_bind_template_child (widget_class, TpNewGameDialog, exact);
  gtk_widget_class_bind_template_child (widget_class, TpNewGameDialog, distance);
  gtk_widget_class_bind_template_child (widget_class, TpNewGameDialog, distance_row);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

/* A spin button has no "activates-default" of its own before GTK 4.14. */
static void
start_on_enter (GtkSpinButton *button)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
}

static void
tp_new_game_dialog_init (TpNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->exact, "active", self->distance_row, "sensitive",
                          G_BINDING_SYNC_CREATE);
  start_on_enter (self->width);
  start_on_enter (self->height);
  start_on_enter (self->distance);
}

GtkWidget *
tp_new_game_dialog_new (TpSession *session, TpDifficulty difficulty)
{
  TpNewGameDialog *self = g_object_new (TP_TYPE_NEW_GAME_DIALOG, NULL);

  self->session = g_object_ref (session);
  self->difficulty = difficulty;
  gtk_spin_button_set_value (self->width, tp_session_get_board (session)->width);
  gtk_spin_button_set_value (self->height, tp_session_get_board (session)->height);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
  return GTK_WIDGET (self);
}
