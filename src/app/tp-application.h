/* The application: its command line, its style sheets and its one window. */

#pragma once

#include <adwaita.h>

#define TP_TYPE_APPLICATION (tp_application_get_type ())
G_DECLARE_FINAL_TYPE (TpApplication, tp_application, TP, APPLICATION, AdwApplication)

TpApplication *tp_application_new (void);
