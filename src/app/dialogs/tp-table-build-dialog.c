#include "tp-table-build-dialog.h"

GtkWidget *
tp_table_build_dialog_new (const TpBoard *goal)
{
  return adw_window_new ();
}
