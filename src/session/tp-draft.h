/* A board or a goal that is being entered: what the reader makes of a text, and the choices that
 * the text leaves to the user. The game is untouched until tp_draft_apply().
 *
 * Signals:
 *   "changed"  anything below */

#pragma once

#include "tp-reading.h"
#include "tp-session.h"

/* A text of more bytes than this is read on a worker thread. */
#define TP_DRAFT_SHORT_TEXT (16 << 10)

#define TP_TYPE_DRAFT (tp_draft_get_type ())
G_DECLARE_FINAL_TYPE (TpDraft, tp_draft, TP, DRAFT, GObject)

typedef enum {
  TP_DRAFT_BOARD, /* of any size */
  TP_DRAFT_GOAL,  /* for the session's board */
} TpDraftKind;

TpDraft *tp_draft_new (TpSession *session, TpDraftKind kind);

/* The size that a goal must have; NULL for a board. */
const TpShape *tp_draft_get_required_shape (TpDraft *self);

/* Forgets the choices made for the text before. */
void tp_draft_set_text (TpDraft *self, const char *text);
gboolean tp_draft_is_busy (TpDraft *self);

/* The boards in the text, good or faulty, and which of them is picked. There are none while the
 * draft is busy or the text is only white space. */
guint tp_draft_count_boards (TpDraft *self);
guint tp_draft_get_picked (TpDraft *self);
void tp_draft_pick (TpDraft *self, guint index);

/* That of the picked board, or NULL if there is none. Valid until the next change. */
const TpReading *tp_draft_get_reading (TpDraft *self);

/* Answers a reading that fits several sizes. */
void tp_draft_choose_shape (TpDraft *self, TpShape shape);

/* The index of another board of the text that could be the picked one's goal, or -1. It is taken
 * unasked only if the text calls it the goal. */
int tp_draft_find_goal (TpDraft *self);
gboolean tp_draft_takes_goal (TpDraft *self);
void tp_draft_set_takes_goal (TpDraft *self, gboolean takes_goal);

/* The game that tp_draft_apply() would begin. FALSE while there is a fault or an open question. */
gboolean tp_draft_get_game (TpDraft *self, TpBoard *board, TpBoard *goal);

/* What the reader assumed about that board and goal, a sentence a line; or NULL. */
char *tp_draft_dup_assumptions (TpDraft *self);

/* Begins that game, which can be undone. Returns FALSE if there is none. */
gboolean tp_draft_apply (TpDraft *self);
