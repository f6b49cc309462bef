/* Paints the plot of a review over the whole of a widget, in its colours and font. */

#pragma once

#include <gtk/gtk.h>

#include "tp-trail.h"

/* The part of the widget within the axes. The game's moves divide its width evenly. */
graphene_rect_t tp_review_paint_frame (GtkWidget *widget, const TpTrail *trail);

/* The best known line from before the `selected` move is dashed, with a dot `replayed` moves along
 * it. */
void tp_review_paint (GtkSnapshot *snapshot, GtkWidget *widget, const TpTrail *trail, int selected,
                      int replayed);
