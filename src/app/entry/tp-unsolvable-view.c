#include "tp-unsolvable-view.h"

GtkWidget *
tp_unsolvable_view_new (TpSession *session)
{
  return adw_bin_new ();
}
