/* Large blocks of memory that may be refused. */

#pragma once

#include "tp-monitor.h"

#define TP_HUGE_PAGE ((gsize) 2 << 20)

typedef struct {
  void *data; /* NULL if there is none */
  gsize size;
  gboolean is_file;

  /* private */
  void *mapping;
  gsize mapping_size;
} TpPages;

/* Zeroed memory, on huge pages if possible, which make random reads faster. Fails with
 * TP_SOLVER_ERROR_MEMORY_LIMIT. */
gboolean tp_pages_allocate (TpPages *pages, gsize size, GError **error);

/* Part of a file, to be read only. It changes if somebody writes into the file. */
gboolean tp_pages_map_file (TpPages *pages, int fd, gsize offset, gsize size);

/* Brings in part of a file. Returns FALSE if the disk fails, where reading would raise SIGBUS. */
gboolean tp_pages_fetch (const TpPages *pages, gsize offset, gsize size);

void tp_pages_clear (TpPages *pages);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TpPages, tp_pages_clear)

/* Fails unless `size` is within both the limit and the memory that the system has to spare. The
 * kernel would grant more than that, and then kill the process for using it. */
gboolean tp_pages_check_room (gsize size, gsize limit, GError **error);
