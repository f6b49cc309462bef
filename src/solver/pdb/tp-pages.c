#include "tp-pages.h"

#include <glib/gi18n-lib.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

static guint
in_mebibytes (gsize size)
{
  return (size + (1 << 20) - 1) >> 20;
}

static gboolean
fail_system_memory (gsize size, GError **error)
{
  g_set_error (error, TP_SOLVER_ERROR, TP_SOLVER_ERROR_MEMORY_LIMIT,
               _ ("The system has too little memory for the tables: %u MiB more are needed"),
               in_mebibytes (size));
  return FALSE;
}

/* Only whole, aligned huge pages can be used, so a block that gains from them is padded. */
static gsize
padded (gsize size)
{
  return size < HUGE_PAGE / 8 ? size : size + 2 * HUGE_PAGE;
}

gboolean
tp_pages_allocate (TpPages *pages, gsize size, GError **error)
{
  char *mapping =
      mmap (NULL, padded (size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (mapping == MAP_FAILED)
    return fail_system_memory (size, error);

  *pages = (TpPages){ mapping, size, mapping };

#ifdef MADV_HUGEPAGE
  if (padded (size) > size) {
    pages->data = mapping + -(guintptr) mapping % HUGE_PAGE;
    madvise (mapping, padded (size), MADV_HUGEPAGE);
  }
#endif
  return TRUE;
}

void
tp_pages_clear (TpPages *pages)
{
  if (pages->mapping != NULL)
    munmap (pages->mapping, padded (pages->size));
  *pages = (TpPages){ 0 };
}

/* G_MAXUINT64 where the system does not tell. */
static guint64
available_memory (void)
{
  static const char key[] = "MemAvailable:";
  g_autofree char *text = NULL;

  if (!g_file_get_contents ("/proc/meminfo", &text, NULL, NULL))
    return G_MAXUINT64;

  const char *line = strstr (text, key);
  return line != NULL ? g_ascii_strtoull (line + strlen (key), NULL, 10) * 1024 : G_MAXUINT64;
}

gboolean
tp_pages_check_room (gsize size, gsize limit, GError **error)
{
  if (size > limit) {
    g_set_error (error, TP_SOLVER_ERROR, TP_SOLVER_ERROR_MEMORY_LIMIT,
                 _ ("The tables need %u MiB, which is more than the memory limit of %u MiB"),
                 in_mebibytes (size), (guint) (limit >> 20));
    return FALSE;
  }

  guint64 available = available_memory ();
  return size <= available || fail_system_memory (size - available, error);
}
