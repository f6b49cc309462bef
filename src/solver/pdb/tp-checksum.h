/* The checksum of a table file. GLib's would take most of a second for the large tables. */

#pragma once

#include <glib.h>

/* Contents are summed in pieces that fit the processor's cache, on any thread and in any order. */
#define TP_CHECKSUM_PIECE ((gsize) 128 << 10)

/* The checksum of the contents is the sum of this over their pieces, counted from 0. A change
 * within any one aligned word of 8 bytes always changes it. */
guint64 tp_checksum_piece (const guint8 *bytes, gsize size, gsize number);
