/* The goal in small: its numbers, or the whole of the picture that is on the tiles. */

#pragma once

#include <gtk/gtk.h>

#include "tp-board.h"

#define TP_TYPE_GOAL_PREVIEW (tp_goal_preview_get_type ())
G_DECLARE_FINAL_TYPE (TpGoalPreview, tp_goal_preview, TP, GOAL_PREVIEW, GtkWidget)

void tp_goal_preview_set_goal (TpGoalPreview *self, const TpBoard *goal);

/* NULL brings the numbers back. */
void tp_goal_preview_set_picture (TpGoalPreview *self, GdkTexture *picture);
