#include "tp-visited.h"

void
tp_visited_init (TpVisited *visited, const TpPacking *packing)
{
  visited->n_tables = packing->width * packing->height <= 9 ? 1 : TP_VISITED_MAX_TABLES;
  visited->size = 0;

  for (guint i = 0; i < visited->n_tables; i++)
    visited->tables[i] = g_hash_table_new (tp_node_hash, tp_node_equal);
}

void
tp_visited_clear (TpVisited *visited)
{
  for (guint i = 0; i < visited->n_tables; i++)
    g_clear_pointer (&visited->tables[i], g_hash_table_unref);
}

static GHashTable *
table_for (const TpVisited *visited, const TpNode *node)
{
  return visited->tables[(guint64) tp_node_hash (node) * visited->n_tables >> 32];
}

TpNode *
tp_visited_find (const TpVisited *visited, const TpNode *node)
{
  return g_hash_table_lookup (table_for (visited, node), node);
}

void
tp_visited_add (TpVisited *visited, TpNode *node)
{
  if (g_hash_table_add (table_for (visited, node), node))
    visited->size++;
}
