#include "tp-draft.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "tp-board-reader.h"
#include "tp-job.h"

struct _TpDraft {
  GObject parent_instance;

  TpSession *session; /* owned */
  TpDraftKind kind;
  TpShape required_shape;

  GCancellable *reading; /* owned; set while a long text is being read */
  GPtrArray *readings;   /* owned, or NULL */
  guint picked;
  TpShape chosen_shape;
  gboolean takes_goal;
};

G_DEFINE_FINAL_TYPE (TpDraft, tp_draft, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  TpShape shape; /* 0×0 if any will do */
  char text[];
} Request;

static void
emit_changed (TpDraft *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static const TpReading *
reading_at (TpDraft *self, guint index)
{
  return self->readings->pdata[index];
}

/* The board of a reading that is good, or lacks only a size and fits `shape`. */
static gboolean
make_board (const TpReading *reading, TpShape shape, TpBoard *board)
{
  if (reading->error == NULL) {
    *board = tp_reading_board (reading);
    return TRUE;
  }
  return reading->shapes != NULL &&
         shape.width * shape.height == reading->shape.width * reading->shape.height &&
         tp_board_init (board, shape.width, shape.height, reading->tiles);
}

static gboolean
make_goal (TpDraft *self, guint index, const TpBoard *board, TpBoard *goal)
{
  return index != self->picked &&
         make_board (reading_at (self, index), (TpShape){ board->width, board->height }, goal) &&
         tp_board_same_size (board, goal);
}

static void
take_readings (TpDraft *self, GPtrArray *readings)
{
  gboolean wants_goal = self->kind == TP_DRAFT_GOAL;

  self->readings = readings;
  for (guint i = readings->len; i-- > 0;) {
    self->takes_goal |= reading_at (self, i)->is_goal;
    if (reading_at (self, i)->is_goal == wants_goal)
      self->picked = i;
  }
}

static gpointer
read_request (gpointer data, TpMonitor *monitor, GError **error)
{
  const Request *request = data;

  return tp_read_boards (request->text, -1, request->shape.width > 0 ? &request->shape : NULL);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GPtrArray *readings = tp_job_run_finish (result, NULL);
  TpDraft *self = data;

  /* Only a cancelled job has no result. */
  if (readings == NULL)
    return;

  g_clear_object (&self->reading);
  take_readings (self, readings);
  emit_changed (self);
}

static void
tp_draft_finalize (GObject *object)
{
  TpDraft *self = TP_DRAFT (object);

  tp_job_cancel (&self->reading);
  g_clear_pointer (&self->readings, g_ptr_array_unref);
  g_object_unref (self->session);

  G_OBJECT_CLASS (tp_draft_parent_class)->finalize (object);
}

static void
tp_draft_class_init (TpDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tp_draft_finalize;

  changed_signal = g_signal_new ("changed", TP_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tp_draft_init (TpDraft *self)
{
}

TpDraft *
tp_draft_new (TpSession *session, TpDraftKind kind)
{
  TpDraft *self = g_object_new (TP_TYPE_DRAFT, NULL);
  const TpBoard *board = tp_session_get_board (session);

  self->session = g_object_ref (session);
  self->kind = kind;
  if (kind == TP_DRAFT_GOAL)
    self->required_shape = (TpShape){ board->width, board->height };
  return self;
}

const TpShape *
tp_draft_get_required_shape (TpDraft *self)
{
  return self->kind == TP_DRAFT_GOAL ? &self->required_shape : NULL;
}

void
tp_draft_set_text (TpDraft *self, const char *text)
{
  /* One byte past the limit is enough to be refused. */
  gsize length = MIN (strlen (text), TP_TEXT_LIMIT + 1);

  tp_job_cancel (&self->reading);
  g_clear_pointer (&self->readings, g_ptr_array_unref);
  self->picked = 0;
  self->chosen_shape = (TpShape){ 0, 0 };
  self->takes_goal = FALSE;

  if (length > TP_DRAFT_SHORT_TEXT) {
    Request *request = g_malloc (sizeof (Request) + length + 1);

    request->shape = self->required_shape;
    g_strlcpy (request->text, text, length + 1);
    self->reading = g_cancellable_new ();
    tp_job_run_async (read_request, request, g_free, (GDestroyNotify) g_ptr_array_unref, NULL,
                      self->reading, on_read, self);
  } else if (strspn (text, " \t\r\n") < length) {
    take_readings (self, tp_read_boards (text, -1, tp_draft_get_required_shape (self)));
  }
  emit_changed (self);
}

gboolean
tp_draft_is_busy (TpDraft *self)
{
  return self->reading != NULL;
}

guint
tp_draft_count_boards (TpDraft *self)
{
  return self->readings != NULL ? self->readings->len : 0;
}

guint
tp_draft_get_picked (TpDraft *self)
{
  return self->picked;
}

void
tp_draft_pick (TpDraft *self, guint index)
{
  if (index == self->picked || index >= tp_draft_count_boards (self))
    return;

  self->picked = index;
  emit_changed (self);
}

const TpReading *
tp_draft_get_reading (TpDraft *self)
{
  return self->readings != NULL ? reading_at (self, self->picked) : NULL;
}

void
tp_draft_choose_shape (TpDraft *self, TpShape shape)
{
  self->chosen_shape = shape;
  emit_changed (self);
}

int
tp_draft_find_goal (TpDraft *self)
{
  guint count = tp_draft_count_boards (self);
  TpBoard board;
  TpBoard goal;

  if (self->kind == TP_DRAFT_GOAL || count < 2 ||
      !make_board (tp_draft_get_reading (self), self->chosen_shape, &board))
    return -1;

  /* A goal that the text names belongs to the start before it, unless the text begins with one. */
  guint step = reading_at (self, 0)->is_goal ? count - 1 : 1;
  guint index = (self->picked + step) % count;

  while (index != self->picked && !reading_at (self, index)->is_goal)
    index = (index + step) % count;
  if (index == self->picked)
    index = (self->picked + 1) % count;

  return make_goal (self, index, &board, &goal) ? (int) index : -1;
}

gboolean
tp_draft_takes_goal (TpDraft *self)
{
  return self->takes_goal && tp_draft_find_goal (self) >= 0;
}

void
tp_draft_set_takes_goal (TpDraft *self, gboolean takes_goal)
{
  self->takes_goal = takes_goal;
  emit_changed (self);
}

gboolean
tp_draft_get_game (TpDraft *self, TpBoard *board, TpBoard *goal)
{
  if (self->readings == NULL ||
      !make_board (tp_draft_get_reading (self), self->chosen_shape, board))
    return FALSE;

  if (self->kind == TP_DRAFT_GOAL) {
    *goal = *board;
    *board = *tp_session_get_board (self->session);
  } else if (tp_draft_takes_goal (self)) {
    make_goal (self, tp_draft_find_goal (self), board, goal);
  } else {
    *goal = tp_session_goal_for_size (self->session, board->width, board->height);
  }
  return tp_board_same_size (board, goal);
}

char *
tp_draft_dup_assumptions (TpDraft *self)
{
  if (self->readings == NULL)
    return NULL;

  const char *of_board = tp_draft_get_reading (self)->assumed;
  const char *of_goal =
      tp_draft_takes_goal (self) ? reading_at (self, tp_draft_find_goal (self))->assumed : NULL;

  if (of_goal == NULL)
    return g_strdup (of_board);
  return g_strconcat (of_board != NULL ? of_board : "", of_board != NULL ? "\n" : "",
                      _ ("In the goal: "), of_goal, NULL);
}

gboolean
tp_draft_apply (TpDraft *self)
{
  TpBoard board;
  TpBoard goal;

  if (!tp_draft_get_game (self, &board, &goal))
    return FALSE;

  if (self->kind == TP_DRAFT_GOAL)
    tp_session_set_goal (self->session, &goal);
  else
    tp_session_load (self->session, &board, &goal);
  return TRUE;
}
