/* Saves files in the tables' folder, so that readers see the old file or the whole new one whatever
 * happens to this process. A file is written as a draft, which then takes its name. */

#pragma once

#include <unistd.h>

#include "tp-problem.h"

static inline void
tp_close_if_open (const int *fd)
{
  if (*fd >= 0)
    close (*fd);
}

/* As g_autofd, which needs GLib 2.76. */
#define tp_autofd __attribute__ ((cleanup (tp_close_if_open)))

/* Fails early if the folder could not take `size` more bytes. */
gboolean tp_draft_check_room (guint64 size, GError **error);

/* Writes `header` and then `contents`, unless the problem should stop first. */
gboolean tp_draft_save (const char *path, const void *header, gsize header_size,
                        const void *contents, gsize size, const TpProblem *problem, GError **error);

/* Removes the drafts of processes that were killed while saving. */
void tp_draft_sweep (void);
