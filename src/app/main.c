#include "tp-application.h"
#include "tp-install.h"

int
main (int argc, char **argv)
{
  tp_install_init_locale ();

  g_autoptr (TpApplication) application = tp_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
