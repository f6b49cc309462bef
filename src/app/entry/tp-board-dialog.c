#include "tp-board-dialog.h"

GtkWidget *
tp_board_dialog_new (TpSession *session)
{
  return adw_window_new ();
}
void
tp_board_dialog_set_text (GtkWidget *self, const char *text)
{
}
