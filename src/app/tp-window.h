/* The main window. It owns the session, and resumes the saved game. */

#pragma once

#include <adwaita.h>

#include "tp-session.h"

#define TP_TYPE_WINDOW (tp_window_get_type ())
G_DECLARE_FINAL_TYPE (TpWindow, tp_window, TP, WINDOW, AdwApplicationWindow)

TpWindow *tp_window_new (GtkApplication *application, GSettings *settings);

TpSession *tp_window_get_session (TpWindow *self);

/* Each loads the board at once if there is nothing to say or ask about it, and otherwise shows it
 * in the Enter Board dialog. The text may be in any encoding that the reader takes. */
void tp_window_open_text (TpWindow *self, const char *text);
void tp_window_open_file (TpWindow *self, GFile *file);
