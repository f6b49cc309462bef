/* Starts a game of any width and height, at an exact distance if wanted. */

#pragma once

#include <adwaita.h>

#include "tp-session.h"

#define TP_TYPE_NEW_GAME_DIALOG (tp_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TpNewGameDialog, tp_new_game_dialog, TP, NEW_GAME_DIALOG, AdwWindow)

/* `difficulty` applies unless the user gives a distance. */
GtkWidget *tp_new_game_dialog_new (TpSession *session, TpDifficulty difficulty);
