/* Paints a small, still board. */

#pragma once

#include <gtk/gtk.h>

#include "tp-board.h"

typedef enum {
  TP_MARK_NONE,
  TP_MARK_ACCENT, /* look here */
  TP_MARK_FAULT,  /* something is wrong here */
} TpMark;

/* Fits the board into `bounds`, centred, in the colours and font of `widget`. Numbers are left out
 * where they would be too small to read. `marks` holds a TpMark for each cell, or is NULL. Only
 * the size and the tiles are read, and they need not make a valid board. */
void tp_board_paint (GtkSnapshot *snapshot, GtkWidget *widget, const TpBoard *board,
                     const guint8 *marks, const graphene_rect_t *bounds);

void tp_paint_rounded_rect (GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                            const GdkRGBA *color);

/* A bold layout whose size suits every number of a board of `cells` on tiles `side` pixels wide. */
PangoLayout *tp_numeral_layout_new (GtkWidget *widget, int cells, float side);

/* Paints the layout's text with its ink centred on the point. */
void tp_paint_centred (GtkSnapshot *snapshot, PangoLayout *layout, float x, float y,
                       const GdkRGBA *color);
