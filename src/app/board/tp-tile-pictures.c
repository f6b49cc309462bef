#include "tp-tile-pictures.h"

/* The longer side of the whole board, in pixels. Larger pieces only cost time in every frame. */
#define BOARD_PIXELS 1200

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static GdkTexture *
cut_piece (cairo_surface_t *whole, double x, double y, double span, int side)
{
  g_autoptr (cairo_surface_t) piece = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (piece);
  gsize stride = cairo_image_surface_get_stride (piece);

  cairo_scale (cr, side / span, side / span);
  cairo_set_source_surface (cr, whole, -x, -y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_flush (piece);

  g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (piece), stride * side);
  return gdk_memory_texture_new (side, side, GDK_MEMORY_DEFAULT, pixels, stride);
}

GPtrArray *
tp_tile_pictures_cut (GdkTexture *picture, int width, int height)
{
  int picture_width = gdk_texture_get_width (picture);
  int picture_height = gdk_texture_get_height (picture);
  double span = MIN ((double) picture_width / width, (double) picture_height / height);
  double left = (picture_width - span * width) / 2;
  double top = (picture_height - span * height) / 2;
  int side = BOARD_PIXELS / MAX (width, height);
  GPtrArray *pieces = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (cairo_surface_t) whole =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, picture_width, picture_height);

  gdk_texture_download (picture, cairo_image_surface_get_data (whole),
                        cairo_image_surface_get_stride (whole));
  cairo_surface_mark_dirty (whole);

  for (int row = 0; row < height; row++) {
    for (int column = 0; column < width; column++)
      g_ptr_array_add (pieces,
                       cut_piece (whole, left + column * span, top + row * span, span, side));
  }
  return pieces;
}
