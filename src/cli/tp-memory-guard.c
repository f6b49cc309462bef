#include "tp-memory-guard.h"

#include <glib/gi18n-lib.h>
#include <malloc.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tp-output.h"

/* The last resort: GLib is about to abort because it cannot allocate. */
static void
on_fatal_error (const char *domain, GLogLevelFlags level, const char *message, gpointer complaint)
{
  if (strstr (message, "failed to allocate") == NULL) {
    g_log_default_handler (domain, level, message, NULL);
    return;
  }

  fprintf (stderr, "tilepath-cli: %s\n", (const char *) complaint);
  _exit (TP_STATUS_NO_ANSWER);
}

void
tp_memory_guard_start (TpOptions *options)
{
  struct rlimit limit;

  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal_error,
                     (gpointer) _ ("The system has no more memory to give"));

  if (getrlimit (RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return;

  /* The other half is for libraries, stacks and the allocator's slack. */
  options->memory_limit = MIN (options->memory_limit, limit.rlim_cur / 2);

#ifdef M_ARENA_MAX
  /* Otherwise each thread reserves 64 MiB of addresses. */
  mallopt (M_ARENA_MAX, 1);
#endif
}
