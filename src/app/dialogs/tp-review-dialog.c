#include "tp-review-dialog.h"

GtkWidget *
tp_review_dialog_new (TpSession *session)
{
  return adw_window_new ();
}
