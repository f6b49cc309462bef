#include "tp-goal-preview.h"

#include <glib/gi18n.h>

#include "tp-board-paint.h"
#include "tp-widget.h"

struct _TpGoalPreview {
  GtkWidget parent_instance;

  TpBoard goal;
  GdkTexture *picture; /* owned, or NULL */
};

G_DEFINE_FINAL_TYPE (TpGoalPreview, tp_goal_preview, GTK_TYPE_WIDGET)

static graphene_rect_t
centred_in (const graphene_rect_t *bounds, float width, float height)
{
  return GRAPHENE_RECT_INIT ((bounds->size.width - width) / 2, (bounds->size.height - height) / 2,
                             width, height);
}

/* Crops the picture as the tiles do, and shades the blank's cell. */
static void
paint_picture (TpGoalPreview *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  const TpBoard *goal = &self->goal;
  float pitch = MIN (bounds->size.width / goal->width, bounds->size.height / goal->height);
  graphene_rect_t frame = centred_in (bounds, pitch * goal->width, pitch * goal->height);
  float width = (float) gdk_texture_get_width (self->picture);
  float height = (float) gdk_texture_get_height (self->picture);
  float scale = MAX (frame.size.width / width, frame.size.height / height);
  graphene_rect_t whole = centred_in (bounds, width * scale, height * scale);
  int blank_row = goal->blank / goal->width;
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, &frame, 6));
  gtk_snapshot_append_texture (snapshot, self->picture, &whole);
  gtk_snapshot_append_color (
      snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.8F },
      &GRAPHENE_RECT_INIT (frame.origin.x + goal->blank % goal->width * pitch,
                           frame.origin.y + blank_row * pitch, pitch, pitch));
  gtk_snapshot_pop (snapshot);
}

static void
tp_goal_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TpGoalPreview *self = TP_GOAL_PREVIEW (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (self->picture != NULL)
    paint_picture (self, snapshot, &bounds);
  else
    tp_board_paint (snapshot, widget, &self->goal, NULL, &bounds);
}

static void
tp_goal_preview_finalize (GObject *object)
{
  g_clear_object (&TP_GOAL_PREVIEW (object)->picture);

  G_OBJECT_CLASS (tp_goal_preview_parent_class)->finalize (object);
}

static void
tp_goal_preview_class_init (TpGoalPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tp_goal_preview_finalize;
  widget_class->snapshot = tp_goal_preview_snapshot;
  gtk_widget_class_set_css_name (widget_class, "goalpreview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tp_goal_preview_init (TpGoalPreview *self)
{
}

void
tp_goal_preview_set_goal (TpGoalPreview *self, const TpBoard *goal)
{
  g_autofree char *tiles = tp_board_to_string (goal);

  self->goal = *goal;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Goal"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tiles, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tp_goal_preview_set_picture (TpGoalPreview *self, GdkTexture *picture)
{
  g_set_object (&self->picture, picture);
  tp_widget_set_class (GTK_WIDGET (self), "picture", picture != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
