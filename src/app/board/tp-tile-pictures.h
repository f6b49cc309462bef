/* Cuts a picture up for the tiles. */

#pragma once

#include <gtk/gtk.h>

/* One square GdkTexture for each cell, row by row, from the largest centred part of `picture` that
 * has the board's proportions. */
GPtrArray *tp_tile_pictures_cut (GdkTexture *picture, int width, int height);
