/* Large blocks of memory that may be refused. */

#pragma once

#include "tp-monitor.h"

typedef struct {
  void *data; /* zeroed at first and aligned to a page; NULL if there is none */
  gsize size;
  void *mapping; /* private */
} TpPages;

/* Asks for huge pages, which make random reads faster. Fails with TP_SOLVER_ERROR_MEMORY_LIMIT. */
gboolean tp_pages_allocate (TpPages *pages, gsize size, GError **error);
void tp_pages_clear (TpPages *pages);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TpPages, tp_pages_clear)

/* Fails unless `size` is within both the limit and the memory that the system has to spare. The
 * kernel would grant more than that, and then kill the process for using it. */
gboolean tp_pages_check_room (gsize size, gsize limit, GError **error);
