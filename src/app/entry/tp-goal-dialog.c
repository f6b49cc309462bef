#include "tp-goal-dialog.h"

GtkWidget *
tp_goal_dialog_new (TpSession *session)
{
  return adw_window_new ();
}
