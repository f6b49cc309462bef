#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

#define TP_BOARD_DIALOG(d) (d)
GtkWidget *tp_board_dialog_new (TpSession *session);
void tp_board_dialog_set_text (GtkWidget *self, const char *text);
