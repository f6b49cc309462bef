#include "tp-preferences.h"

GtkWidget *
tp_preferences_new (GSettings *settings, TpSession *session)
{
  return adw_window_new ();
}
