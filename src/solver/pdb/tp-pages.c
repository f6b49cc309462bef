#include "tp-pages.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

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

static void
prefer_huge_pages (const TpPages *pages)
{
#ifdef MADV_HUGEPAGE
  madvise (pages->mapping, pages->mapping_size, MADV_HUGEPAGE);
#endif
}

gboolean
tp_pages_allocate (TpPages *pages, gsize size, GError **error)
{
  /* Only whole, aligned huge pages can be used, so a block that gains from them is padded. */
  gboolean huge = size >= TP_HUGE_PAGE / 8;
  gsize padded = huge ? size + 2 * TP_HUGE_PAGE : size;
  char *mapping = mmap (NULL, padded, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (mapping == MAP_FAILED)
    return fail_system_memory (size, error);

  *pages = (TpPages){ mapping, size, .mapping = mapping, .mapping_size = padded };

  if (huge) {
    pages->data = mapping + -(guintptr) mapping % TP_HUGE_PAGE;
    prefer_huge_pages (pages);
  }
  return TRUE;
}

gboolean
tp_pages_map_file (TpPages *pages, int fd, gsize offset, gsize size)
{
  char *mapping = mmap (NULL, offset + size, PROT_READ, MAP_SHARED, fd, 0);

  if (mapping == MAP_FAILED)
    return FALSE;

  *pages = (TpPages){ mapping + offset, size, TRUE, mapping, offset + size };
  prefer_huge_pages (pages);
  return TRUE;
}

gboolean
tp_pages_fetch (const TpPages *pages, gsize offset, gsize size)
{
#ifdef MADV_POPULATE_READ
  char *begin = (char *) pages->data + offset;
  gsize into_page = (guintptr) begin % sysconf (_SC_PAGESIZE);

  /* Other errors mean that the kernel does not know the advice. */
  if (pages->is_file && madvise (begin - into_page, size + into_page, MADV_POPULATE_READ) != 0)
    return errno != EFAULT;
#endif
  return TRUE;
}

void
tp_pages_clear (TpPages *pages)
{
  if (pages->mapping != NULL)
    munmap (pages->mapping, pages->mapping_size);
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
