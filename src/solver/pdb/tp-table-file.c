#include "tp-table-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "tp-crew.h"

/* Raise it whenever the meaning of the contents changes. */
#define FORMAT_VERSION 1

#define MAGIC "TILEPATH"
#define DRAFT_PREFIX "unfinished-"

/* The contents are read and summed in pieces that fit the processor's cache. */
#define PIECE ((gsize) 128 << 10)
#define PIECES_PER_RANGE 16

/* In the machine's own byte order: with the other one the version differs. */
typedef struct {
  char magic[8];
  guint32 version;
  guint8 width;
  guint8 height;
  guint8 reserved[2];
  guint8 pattern[32]; /* of each tile */
  guint64 size;       /* of the contents */
  guint64 checksum;   /* of the contents */
} Header;

typedef int Descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (Descriptor, close, -1)

char *
tp_tables_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "tilepath", "tables", NULL);
}

static char *
make_name (const TpPartition *partition)
{
  return g_strdup_printf ("%dx%d-blank%d-%s.pdb", partition->shape.width, partition->shape.height,
                          partition->shape.blank, partition->large ? "large" : "small");
}

char *
tp_table_file_path (const TpPartition *partition)
{
  g_autofree char *folder = tp_tables_folder ();
  g_autofree char *name = make_name (partition);

  return g_build_filename (folder, name, NULL);
}

gboolean
tp_table_file_parse_name (const char *name, TpPartition *partition)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^([1-9])x([1-9][0-9]?)-blank(1?[0-9])-(small|large)\\.pdb\\z", name, 0, 0);

  if (g_strv_length (parts) < 5)
    return FALSE;

  TpFrameShape shape = {
    .width = (int) g_ascii_strtoll (parts[1], NULL, 10),
    .height = (int) g_ascii_strtoll (parts[2], NULL, 10),
    .blank = (int) g_ascii_strtoll (parts[3], NULL, 10),
  };
  return tp_partition_init (partition, shape, g_str_equal (parts[4], "large"));
}

gint64
tp_table_file_stamp (const TpPartition *partition)
{
  g_autofree char *path = tp_table_file_path (partition);
  struct stat status;

  if (stat (path, &status) != 0)
    return 0;

  gint64 changed = status.st_ctim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_ctim.tv_nsec;
  return (changed ^ (gint64) (status.st_ino << 1)) | 1;
}

static Header
make_header (const TpPartition *partition)
{
  Header header = {
    .version = FORMAT_VERSION,
    .width = partition->shape.width,
    .height = partition->shape.height,
  };

  memcpy (header.magic, MAGIC, sizeof header.magic);
  memcpy (header.pattern, partition->pattern, sizeof partition->pattern);
  return header;
}

/* No two values of `word` give the same result, nor do two values of `sum`. */
static inline guint64
mix (guint64 sum, guint64 word)
{
  sum = (sum ^ word) * 0x9e3779b97f4a7c15;
  return sum ^ sum >> 32;
}

/* The checksum of the contents is the sum of this over their pieces. GLib's checksums would take
 * most of a second for the large tables. */
static guint64
sum_piece (const guint8 *bytes, gsize size, gsize number)
{
  guint64 lanes[4] = { 1, 2, 3, 4 };
  guint64 sum = mix (number, size);
  gsize done = 0;

  for (; done + sizeof lanes <= size; done += sizeof lanes) {
    for (gsize lane = 0; lane < G_N_ELEMENTS (lanes); lane++) {
      guint64 word;

      memcpy (&word, bytes + done + lane * sizeof word, sizeof word);
      lanes[lane] = mix (lanes[lane], word);
    }
  }

  for (; done < size; done++)
    sum = mix (sum, bytes[done]);
  for (gsize lane = 0; lane < G_N_ELEMENTS (lanes); lane++)
    sum = mix (sum, lanes[lane]);
  return sum;
}

static gsize
count_pieces (gsize size)
{
  return (size + PIECE - 1) / PIECE;
}

/* Returns FALSE on an error and at the end of the file. */
static gboolean
read_all (int fd, void *buffer, gsize size, off_t offset)
{
  for (gsize done = 0; done < size;) {
    gssize count = pread (fd, (char *) buffer + done, size - done, offset + (off_t) done);

    if (count > 0)
      done += count;
    else if (count == 0 || errno != EINTR)
      return FALSE;
  }
  return TRUE;
}

static int
open_file (const TpPartition *partition)
{
  g_autofree char *path = tp_table_file_path (partition);

  return open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

static TpTableState
read_header (int fd, const TpPartition *partition, Header *header)
{
  Header expected = make_header (partition);
  struct stat status;

  if (fd < 0 || fstat (fd, &status) != 0 || !read_all (fd, header, sizeof *header, 0) ||
      memcmp (header->magic, expected.magic, sizeof expected.magic) != 0)
    return TP_TABLE_DAMAGED;

  if (memcmp (header, &expected, offsetof (Header, size)) != 0)
    return TP_TABLE_OUTDATED;

  gboolean whole = header->size > 0 && header->size == status.st_size - sizeof *header;
  return whole ? TP_TABLE_GOOD : TP_TABLE_DAMAGED;
}

TpTableState
tp_table_file_peek (const TpPartition *partition)
{
  g_auto (Descriptor) fd = open_file (partition);
  Header header;

  return read_header (fd, partition, &header);
}

typedef struct {
  int fd;
  gsize size;
  guint8 *contents; /* or NULL to keep nothing */
  _Atomic guint64 checksum;
  atomic_bool unreadable;
} Reader;

static void
read_pieces (gsize begin, gsize end, gpointer data)
{
  Reader *reader = data;
  g_autofree guint8 *spare = reader->contents == NULL ? g_malloc (PIECE) : NULL;

  for (gsize number = begin; number < end; number++) {
    gsize offset = number * PIECE;
    gsize size = MIN (PIECE, reader->size - offset);
    guint8 *piece = spare != NULL ? spare : reader->contents + offset;

    if (read_all (reader->fd, piece, size, (off_t) (sizeof (Header) + offset)))
      atomic_fetch_add (&reader->checksum, sum_piece (piece, size, number));
    else
      atomic_store (&reader->unreadable, TRUE);
  }
}

static gboolean
read_contents (int fd, const Header *header, void *contents, const TpProblem *problem,
               TpTableState *state, GError **error)
{
  Reader reader = { fd, header->size, contents };

  if (!tp_crew_for_each (problem, count_pieces (reader.size), PIECES_PER_RANGE, read_pieces,
                         &reader, error))
    return FALSE;

  if (reader.unreadable || reader.checksum != header->checksum)
    *state = TP_TABLE_DAMAGED;
  return TRUE;
}

/* Copies the file rather than mapping it, so that what was checked cannot change under a search. */
gboolean
tp_table_file_load (TpDatabase *database, const TpProblem *problem, TpTableState *state,
                    GError **error)
{
  g_auto (Descriptor) fd = open_file (&database->partition);
  Header header;

  *state = read_header (fd, &database->partition, &header);
  if (*state == TP_TABLE_GOOD && header.size <= database->table_bytes)
    *state = TP_TABLE_DAMAGED;
  if (*state != TP_TABLE_GOOD)
    return TRUE;

  return tp_pages_check_room (tp_database_bytes (database), problem->options.memory_limit, error) &&
         tp_pages_allocate (&database->contents, header.size, error) &&
         read_contents (fd, &header, database->contents.data, problem, state, error);
}

gboolean
tp_table_file_verify (const TpPartition *partition, const TpProblem *problem, TpTableState *state,
                      GError **error)
{
  g_auto (Descriptor) fd = open_file (partition);
  Header header;

  *state = read_header (fd, partition, &header);
  return *state != TP_TABLE_GOOD || read_contents (fd, &header, NULL, problem, state, error);
}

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
tp_table_file_check_room (const TpDatabase *database, GError **error)
{
  g_autofree char *folder = tp_tables_folder ();
  struct statvfs disk;

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_access (folder, W_OK) != 0)
    return fail_to_save (errno, error);

  tp_table_file_sweep ();

  /* Some file systems report no size at all. */
  if (statvfs (folder, &disk) == 0 && disk.f_blocks > 0 &&
      (guint64) disk.f_bavail * disk.f_frsize < database->table_bytes)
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

static gboolean
write_database (int fd, const TpDatabase *database, const TpProblem *problem, GError **error)
{
  Header header = make_header (&database->partition);

  header.size = database->contents.size;

  for (gsize number = 0; number < count_pieces (header.size); number++) {
    gsize offset = number * PIECE;
    gsize size = MIN (PIECE, header.size - offset);
    const guint8 *piece = (const guint8 *) database->contents.data + offset;

    header.checksum += sum_piece (piece, size, number);
    if (tp_problem_should_stop (problem, error) ||
        !write_all (fd, piece, size, (off_t) (sizeof header + offset), error))
      return FALSE;
  }
  return write_all (fd, &header, sizeof header, 0, error);
}

/* There is no fsync(), which cannot be interrupted: the checksum exposes a power cut. */
gboolean
tp_table_file_save (const TpDatabase *database, const TpProblem *problem, GError **error)
{
  if (!tp_table_file_check_room (database, error))
    return FALSE;

  g_autofree char *path = tp_table_file_path (&database->partition);
  g_autofree char *folder = tp_tables_folder ();
  g_autofree char *draft = g_build_filename (folder, DRAFT_PREFIX "XXXXXX", NULL);
  g_auto (Descriptor) fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0644);

  if (fd < 0)
    return fail_to_save (errno, error);

  /* The lock ends with the process, and so tells a draft in progress from an abandoned one. */
  flock (fd, LOCK_EX);

  if (write_database (fd, database, problem, error) &&
      (g_rename (draft, path) == 0 || fail_to_save (errno, error)))
    return TRUE;

  g_unlink (draft);
  return FALSE;
}

static void
remove_if_abandoned (const char *draft)
{
  g_auto (Descriptor) fd = open (draft, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  struct stat status;

  /* An empty draft may be one whose writer is about to lock it. */
  if (fd >= 0 && fstat (fd, &status) == 0 && status.st_size > 0 &&
      flock (fd, LOCK_EX | LOCK_NB) == 0)
    g_unlink (draft);
}

void
tp_table_file_sweep (void)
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
