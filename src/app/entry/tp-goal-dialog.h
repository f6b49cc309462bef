/* Offers the preset goals as pictures, and leads on to a custom one. */

#pragma once

#include <adwaita.h>

#include "tp-session.h"

#define TP_TYPE_GOAL_DIALOG (tp_goal_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TpGoalDialog, tp_goal_dialog, TP, GOAL_DIALOG, AdwWindow)

GtkWidget *tp_goal_dialog_new (TpSession *session);
