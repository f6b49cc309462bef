#include "tp-records-dialog.h"

GtkWidget *
tp_records_dialog_new (TpKeeper *keeper, TpSession *session)
{
  return adw_window_new ();
}
