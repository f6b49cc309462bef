/* Keeps the look of a board's tiles in line with the settings. */

#pragma once

#include <adwaita.h>

#include "tp-play-page.h"

/* Lasts as long as the page. A picture that cannot be loaded is reported in `toasts`, which is an
 * ancestor of the page, and the tiles stay plain. */
void tp_board_look_follow_settings (TpPlayPage *page, GSettings *settings, AdwToastOverlay *toasts);
