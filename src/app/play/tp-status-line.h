/* Under the board: the moves, the timer and the live distance. */

#pragma once

#include <adwaita.h>

#include "tp-coach.h"

#define TP_TYPE_STATUS_LINE (tp_status_line_get_type ())
G_DECLARE_FINAL_TYPE (TpStatusLine, tp_status_line, TP, STATUS_LINE, GtkBox)

/* Call it once. */
void tp_status_line_bind (TpStatusLine *self, TpSession *session, TpCoach *coach,
                          GSettings *settings);
