#include "tp-visited.h"

void
tp_visited_init (TpVisited *visited, const TpPacking *packing)
{
  if (packing->width * packing->height <= 9)
    *visited = (TpVisited){ .table = g_hash_table_new (tp_node_hash, tp_node_equal) };
  else
    *visited = (TpVisited){ .large = tp_node_set_new () };
}

void
tp_visited_clear (TpVisited *visited)
{
  g_clear_pointer (&visited->table, g_hash_table_unref);
  g_clear_pointer (&visited->large, tp_node_set_free);
}

void
tp_visited_expect (const TpVisited *visited, const TpNode *node)
{
  if (visited->large != NULL)
    tp_node_set_prefetch (visited->large, node);
}

TpNode *
tp_visited_find (const TpVisited *visited, const TpNode *node)
{
  if (visited->table != NULL)
    return g_hash_table_lookup (visited->table, node);
  return tp_node_set_lookup (visited->large, node);
}

void
tp_visited_add (TpVisited *visited, TpNode *node)
{
  if (visited->table != NULL)
    visited->size += g_hash_table_add (visited->table, node);
  else
    visited->size += tp_node_set_add (visited->large, node);
}
