#include "tp-orders.h"

#include <string.h>

#define WORD_TILES 4

/* Rearranges the bits of a word, a byte at a time. */
typedef guint32 Shuffle[TP_ORDERS_PER_WORD / 8][256];

typedef struct {
  guint16 source;
  guint16 target;
  guint16 shuffle;
} WordMove;

struct _TpShifts {
  int n_tiles;
  guint32 n_words;
  Shuffle shuffles[WORD_TILES * WORD_TILES];
  guint32 n_plain[TP_MAX_PATTERN_TILES][TP_MAX_PATTERN_TILES];
  WordMove moves[]; /* n_words for each shift, those that need no shuffle first */
};

guint32
tp_factorial (int n)
{
  static const guint32 factorials[] = { 1, 1, 2, 6, 24, 120, 720, 5040, 40320 };

  return factorials[n];
}

guint32
tp_order_rank (const guint8 *labels, int n_tiles)
{
  guint32 rank = 0;

  for (int i = 0; i < n_tiles; i++) {
    for (int later = i + 1; later < n_tiles; later++)
      rank += (labels[later] < labels[i]) * tp_factorial (labels[i]);
  }
  return rank;
}

static void
shift_label (guint8 *labels, int from, int to)
{
  guint8 label = labels[from];

  if (from < to)
    memmove (labels + from, labels + from + 1, to - from);
  else
    memmove (labels + to + 1, labels + to, from - to);
  labels[to] = label;
}

static void
unrank (guint32 rank, int n_tiles, guint8 *labels)
{
  for (int label = 0; label < n_tiles; label++) {
    int lower_after = rank / tp_factorial (label) % (label + 1);

    labels[label] = label;
    shift_label (labels, label, label - lower_after);
  }
}

static void
fill_shuffle (Shuffle shuffle, int n_tiles, int from, int to)
{
  for (guint32 rank = 0; rank < tp_factorial (n_tiles); rank++) {
    guint8 labels[WORD_TILES] = { 0 };

    unrank (rank, n_tiles, labels);
    shift_label (labels, from, to);

    guint32 image = 1U << tp_order_rank (labels, n_tiles);
    for (int byte = 0; byte < 256; byte++)
      shuffle[rank / 8][byte] |= (byte >> rank % 8 & 1) * image;
  }
}

static int
count_word_tiles_before (const guint8 *labels, int position)
{
  int count = 0;

  for (int i = 0; i < position; i++)
    count += labels[i] < WORD_TILES;
  return count;
}

static gsize
first_move (const TpShifts *shifts, int from, int to)
{
  return (gsize) (from * shifts->n_tiles + to) * shifts->n_words;
}

static void
fill_moves (TpShifts *shifts, int from, int to)
{
  WordMove *moves = shifts->moves + first_move (shifts, from, to);
  guint32 shuffled_begin = shifts->n_words;

  for (guint32 word = 0; word < shifts->n_words; word++) {
    guint8 labels[TP_MAX_PATTERN_TILES] = { 0 };

    unrank (word * TP_ORDERS_PER_WORD, shifts->n_tiles, labels);
    int from_in_word = count_word_tiles_before (labels, from);
    shift_label (labels, from, to);
    int to_in_word = count_word_tiles_before (labels, to);

    gboolean plain = labels[to] >= WORD_TILES || from_in_word == to_in_word;
    moves[plain ? shifts->n_plain[from][to]++ : --shuffled_begin] = (WordMove){
      .source = word,
      .target = tp_order_rank (labels, shifts->n_tiles) / TP_ORDERS_PER_WORD,
      .shuffle = from_in_word * WORD_TILES + to_in_word,
    };
  }
}

TpShifts *
tp_shifts_new (int n_tiles, int width)
{
  guint32 n_words = tp_order_words (n_tiles);
  int word_tiles = MIN (n_tiles, WORD_TILES);
  TpShifts *shifts =
      g_malloc0 (sizeof (TpShifts) + sizeof (WordMove) * n_tiles * n_tiles * n_words);

  shifts->n_tiles = n_tiles;
  shifts->n_words = n_words;

  for (int from = 0; from < n_tiles; from++) {
    for (int to = 0; to < n_tiles; to++) {
      if (from == to || ABS (from - to) >= width)
        continue;

      fill_moves (shifts, from, to);
      if (from < word_tiles && to < word_tiles)
        fill_shuffle (shifts->shuffles[from * WORD_TILES + to], word_tiles, from, to);
    }
  }
  return shifts;
}

void
tp_shifts_apply (const TpShifts *shifts, int from, int to, const guint32 *restrict source,
                 guint32 *restrict target)
{
  gsize n_words = shifts->n_words;

  if (from == to) {
    for (gsize word = 0; word < n_words; word++)
      target[word] |= source[word];
    return;
  }

  const WordMove *moves = shifts->moves + first_move (shifts, from, to);
  gsize n_plain = shifts->n_plain[from][to];

  for (gsize i = 0; i < n_plain; i++)
    target[moves[i].target] |= source[moves[i].source];

  for (gsize i = n_plain; i < n_words; i++) {
    const guint32 (*shuffle)[256] = shifts->shuffles[moves[i].shuffle];
    guint32 word = source[moves[i].source];

    target[moves[i].target] |=
        shuffle[0][word & 0xff] | shuffle[1][word >> 8 & 0xff] | shuffle[2][word >> 16];
  }
}
