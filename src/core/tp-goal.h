/* The goals that have names. Any other board can be a goal too. */

#pragma once

#include "tp-board.h"

typedef enum {
  TP_GOAL_BLANK_FIRST, /* 012/345/678 */
  TP_GOAL_BLANK_LAST,  /* 123/456/780 */
  TP_GOAL_SPIRAL,      /* 123/804/765 */
  TP_GOAL_SNAKE,       /* 123/654/780 */
  TP_GOAL_CUSTOM,
} TpGoalKind;

#define TP_N_GOAL_PRESETS TP_GOAL_CUSTOM

/* The size must be valid, and `preset` not TP_GOAL_CUSTOM. */
TpBoard tp_goal_preset (TpGoalKind preset, int width, int height);

/* Blank-first on 3×3 and blank-last on every other size. */
TpBoard tp_goal_default (int width, int height);

/* The first preset that equals `goal`, or TP_GOAL_CUSTOM. */
TpGoalKind tp_goal_classify (const TpBoard *goal);

/* The name in `--goal` and in stored files, such as "blank-first". */
const char *tp_goal_kind_name (TpGoalKind kind);

/* The translated name, such as "Blank first". */
const char *tp_goal_kind_label (TpGoalKind kind);

/* Finds a preset by its name, in either case. */
gboolean tp_goal_preset_from_name (const char *name, TpGoalKind *preset);
