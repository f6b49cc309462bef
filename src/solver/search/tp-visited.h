/* The set of positions that a search has reached: a GHashTable of nodes.
 *
 * A GHashTable grows by moving all its entries at once. With millions of them that takes seconds,
 * in which the search cannot be stopped. So above 9 cells the set is split among many tables. */

#pragma once

#include "tp-node.h"

#define TP_VISITED_MAX_TABLES 256

typedef struct {
  GHashTable *tables[TP_VISITED_MAX_TABLES]; /* owned; they borrow their nodes */
  guint n_tables;
  guint64 size;
} TpVisited;

void tp_visited_init (TpVisited *visited, const TpPacking *packing);
void tp_visited_clear (TpVisited *visited);

/* The node that has the same position as `node`, or NULL. */
TpNode *tp_visited_find (const TpVisited *visited, const TpNode *node);

/* Takes the place of any node with the same position. */
void tp_visited_add (TpVisited *visited, TpNode *node);

/* The most bytes that the tables can be taking. */
static inline gsize
tp_visited_bytes (const TpVisited *visited)
{
  /* A slot takes 12 bytes, just under half are in use after a table grows, and malloc() cannot
   * always use the smaller tables' memory again. */
  return visited->size * 32;
}
