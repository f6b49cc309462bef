/* A goal as a picture with its name. A click makes it the session's goal. */

#pragma once

#include <adwaita.h>

#include "tp-goal.h"
#include "tp-session.h"

#define TP_TYPE_GOAL_BUTTON (tp_goal_button_get_type ())
G_DECLARE_FINAL_TYPE (TpGoalButton, tp_goal_button, TP, GOAL_BUTTON, GtkButton)

/* For a preset of the size of the session's board; TP_GOAL_CUSTOM is the session's present goal.
 * The button says if its goal is the present one, or out of the board's reach. */
GtkWidget *tp_goal_button_new (TpSession *session, TpGoalKind kind);
