/* Keeps the look of a board's tiles in line with the settings. */

#pragma once

#include <adwaita.h>

#include "tp-board-view.h"

/* Lasts as long as the view. A picture that cannot be loaded is reported in `toasts`, which is an
 * ancestor of the view, and the tiles stay plain. */
void tp_board_look_follow_settings (TpBoardView *view, GSettings *settings,
                                    AdwToastOverlay *toasts);
