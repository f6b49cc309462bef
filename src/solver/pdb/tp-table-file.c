#include "tp-table-file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tp-checksum.h"
#include "tp-crew.h"
#include "tp-draft.h"

/* Raise it whenever the meaning of the contents changes. */
#define FORMAT_VERSION 1

#define MAGIC "TILEPATH"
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
  tp_autofd int fd = open_file (partition);
  Header header;

  return read_header (fd, partition, &header);
}

/* One pass over the contents, which sums them. */
typedef struct {
  int fd; /* to read them from, or -1 if they are in `contents` already */
  gsize size;
  const TpPages *contents; /* or NULL to keep nothing */
  _Atomic guint64 checksum;
  atomic_bool unreadable;
} Pass;

static void
sum_pieces (gsize begin, gsize end, gpointer data)
{
  Pass *pass = data;
  g_autofree guint8 *spare = pass->contents == NULL ? g_malloc (TP_CHECKSUM_PIECE) : NULL;

  for (gsize number = begin; number < end; number++) {
    gsize offset = number * TP_CHECKSUM_PIECE;
    gsize size = MIN (TP_CHECKSUM_PIECE, pass->size - offset);
    guint8 *piece = pass->contents == NULL ? spare : (guint8 *) pass->contents->data + offset;

    if (pass->fd >= 0 ? read_all (pass->fd, piece, size, (off_t) (sizeof (Header) + offset))
                      : tp_pages_fetch (pass->contents, offset, size))
      atomic_fetch_add (&pass->checksum, tp_checksum_piece (piece, size, number));
    else
      atomic_store (&pass->unreadable, TRUE);
  }
}

static gboolean
run_pass (Pass *pass, const TpProblem *problem, GError **error)
{
  gsize n_pieces = (pass->size + TP_CHECKSUM_PIECE - 1) / TP_CHECKSUM_PIECE;

  return tp_crew_for_each (problem, n_pieces, PIECES_PER_RANGE, sum_pieces, pass, error);
}

static gboolean
check_contents (int fd, const Header *header, const TpPages *contents, const TpProblem *problem,
                TpTableState *state, GError **error)
{
  Pass pass = { fd, header->size, contents };

  if (!run_pass (&pass, problem, error))
    return FALSE;

  if (pass.unreadable || pass.checksum != header->checksum)
    *state = TP_TABLE_DAMAGED;
  return TRUE;
}

gboolean
tp_table_file_load (TpDatabase *database, const TpProblem *problem, TpTableState *state,
                    GError **error)
{
  tp_autofd int fd = open_file (&database->partition);
  TpPages *contents = &database->contents;
  Header header;

  *state = read_header (fd, &database->partition, &header);
  if (*state == TP_TABLE_GOOD && header.size <= database->table_bytes)
    *state = TP_TABLE_DAMAGED;
  if (*state != TP_TABLE_GOOD)
    return TRUE;

  if (!tp_pages_check_room (tp_database_bytes (database), problem->options.memory_limit, error))
    return FALSE;

  /* Finding fresh memory for the large tables would take longer than most searches with them. */
  if (database->partition.large && tp_pages_map_file (contents, fd, sizeof header, header.size))
    return check_contents (-1, &header, contents, problem, state, error);

  return tp_pages_allocate (contents, header.size, error) &&
         check_contents (fd, &header, contents, problem, state, error);
}

gboolean
tp_table_file_verify (const TpPartition *partition, const TpProblem *problem, TpTableState *state,
                      GError **error)
{
  tp_autofd int fd = open_file (partition);
  Header header;

  *state = read_header (fd, partition, &header);
  return *state != TP_TABLE_GOOD || check_contents (fd, &header, NULL, problem, state, error);
}

gboolean
tp_table_file_save (const TpDatabase *database, const TpProblem *problem, GError **error)
{
  g_autofree char *path = tp_table_file_path (&database->partition);
  Header header = make_header (&database->partition);
  Pass pass = { -1, database->contents.size, &database->contents };

  if (!run_pass (&pass, problem, error))
    return FALSE;

  header.size = pass.size;
  header.checksum = pass.checksum;
  return tp_draft_save (path, &header, sizeof header, database->contents.data, header.size, problem,
                        error);
}
