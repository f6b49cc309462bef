/* Congratulates the player on a game solved by hand. */

#pragma once

#include <adwaita.h>

#include "tp-game.h"
#include "tp-records.h"

#define TP_TYPE_SUCCESS_CARD (tp_success_card_get_type ())
G_DECLARE_FINAL_TYPE (TpSuccessCard, tp_success_card, TP, SUCCESS_CARD, GtkBox)

void tp_success_card_show_game (TpSuccessCard *self, const TpGame *game);

/* Names the records that the game set. */
void tp_success_card_show_records (TpSuccessCard *self, TpRecordFlags records);
