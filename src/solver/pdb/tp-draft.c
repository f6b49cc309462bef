#include "tp-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "tp-pages.h"
#include "tp-tables.h"

#define DRAFT_PREFIX "unfinished-"

static gboolean
fail_to_save (int code, GError **error)
{
  g_autofree char *folder = tp_tables_folder ();
  g_autofree char *shown = g_filename_display_name (folder);

  g_set_error (error, TP_SOLVER_ERROR, TP_SOLVER_ERROR_SYSTEM,
               /* Translators: a folder, and the system's reason. */
               _ ("The tables cannot be saved in %s: %s"), shown, g_strerror (code));
  return FALSE;
}

gboolean
tp_draft_check_room (guint64 size, GError **error)
{
  g_autofree char *folder = tp_tables_folder ();
  struct statvfs disk;

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_access (folder, W_OK) != 0)
    return fail_to_save (errno, error);

  tp_draft_sweep ();

  /* Some file systems report no size at all. */
  if (statvfs (folder, &disk) == 0 && disk.f_blocks > 0 &&
      (guint64) disk.f_bavail * disk.f_frsize < size)
    return fail_to_save (ENOSPC, error);

  return TRUE;
}

static gboolean
write_all (int fd, const void *buffer, gsize size, off_t offset, GError **error)
{
  for (gsize done = 0; done < size;) {
    gssize count = pwrite (fd, (const char *) buffer + done, size - done, offset + (off_t) done);

    if (count >= 0)
      done += count;
    else if (errno != EINTR)
      return fail_to_save (errno, error);
  }
  return TRUE;
}

/* Each write ends where a huge page of the file does, so that the system can cache it as one. */
static gboolean
write_contents (int fd, const char *contents, gsize size, gsize offset, const TpProblem *problem,
                GError **error)
{
  for (gsize done = 0; done < size;) {
    gsize count = MIN (size - done, TP_HUGE_PAGE - (offset + done) % TP_HUGE_PAGE);

    if (tp_problem_should_stop (problem, error) ||
        !write_all (fd, contents + done, count, (off_t) (offset + done), error))
      return FALSE;
    done += count;
  }
  return TRUE;
}

/* There is no fsync(), which cannot be interrupted: the checksum exposes a power cut. */
gboolean
tp_draft_save (const char *path, const void *header, gsize header_size, const void *contents,
               gsize size, const TpProblem *problem, GError **error)
{
  if (!tp_draft_check_room (header_size + size, error))
    return FALSE;

  g_autofree char *folder = tp_tables_folder ();
  g_autofree char *draft = g_build_filename (folder, DRAFT_PREFIX "XXXXXX", NULL);
  tp_autofd int fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0644);

  if (fd < 0)
    return fail_to_save (errno, error);

  /* The lock ends with the process, and so tells a draft in progress from an abandoned one. */
  flock (fd, LOCK_EX);

  if (write_all (fd, header, header_size, 0, error) &&
      write_contents (fd, contents, size, header_size, problem, error) &&
      (g_rename (draft, path) == 0 || fail_to_save (errno, error)))
    return TRUE;

  g_unlink (draft);
  return FALSE;
}

static void
remove_if_abandoned (const char *draft)
{
  tp_autofd int fd = open (draft, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  struct stat status;

  /* An empty draft may be one whose writer is about to lock it. */
  if (fd >= 0 && fstat (fd, &status) == 0 && status.st_size > 0 &&
      flock (fd, LOCK_EX | LOCK_NB) == 0)
    g_unlink (draft);
}

void
tp_draft_sweep (void)
{
  g_autofree char *folder = tp_tables_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_str_has_prefix (name, DRAFT_PREFIX))
      remove_if_abandoned (path);
  }
}
