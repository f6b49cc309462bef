/* The steps of a playback, with the next one selected. Selecting another goes there. */

#pragma once

#include <adwaita.h>

#include "tp-playback.h"

#define TP_TYPE_STEP_LIST (tp_step_list_get_type ())
G_DECLARE_FINAL_TYPE (TpStepList, tp_step_list, TP, STEP_LIST, AdwBin)

/* `playback` may be NULL. */
void tp_step_list_set_playback (TpStepList *self, TpPlayback *playback);
