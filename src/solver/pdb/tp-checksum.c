#include "tp-checksum.h"

#include <string.h>

/* No two values of `word` give the same result, nor do two values of `sum`. */
static inline guint64
mix (guint64 sum, guint64 word)
{
  sum = (sum ^ word) * 0x9e3779b97f4a7c15;
  return sum ^ sum >> 32;
}

guint64
tp_checksum_piece (const guint8 *bytes, gsize size, gsize number)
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
