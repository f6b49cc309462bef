#include "tp-search-page.h"

GtkWidget *
tp_search_page_new (TpSession *session)
{
  return adw_bin_new ();
}
