/* The review of a finished game, with a replay of the better line from any move. The session is
 * not touched. */

#pragma once

#include <adwaita.h>

#include "tp-session.h"

#define TP_TYPE_REVIEW_DIALOG (tp_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TpReviewDialog, tp_review_dialog, TP, REVIEW_DIALOG, AdwWindow)

/* tp_game_can_be_reviewed() must hold for the session's game. */
GtkWidget *tp_review_dialog_new (TpSession *session);
