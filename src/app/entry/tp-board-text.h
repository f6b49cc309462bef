/* The field for a board's text. It holds a text that is too long to lay out without showing it all.
 *
 * Signals:
 *   "changed" */

#pragma once

#include <adwaita.h>

#define TP_TYPE_BOARD_TEXT (tp_board_text_get_type ())
G_DECLARE_FINAL_TYPE (TpBoardText, tp_board_text, TP, BOARD_TEXT, AdwBin)

void tp_board_text_set_text (TpBoardText *self, const char *text);
char *tp_board_text_dup_text (TpBoardText *self);
