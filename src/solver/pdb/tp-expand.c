/* A batch goes through several short loops. Each works out addresses that the next one reads, and
 * none branches on what it finds: a child is always written and then counted or not. */

#include "tp-expand.h"

#define MAX_CHILDREN (TP_BATCH * TP_N_MOVES)
#define RESIDUE_SHIFT 30

#define INLINE static inline __attribute__ ((always_inline))

/* What a move changes in one view. */
typedef struct {
  TpPose pose;
  guint32 index;
  guint16 cost;
  guint8 pose_number;
} Change;

typedef struct {
  const TpPosition *parent;
  const TpStep *step;
  guint32 exit;
  guint32 tile;
  Change along;
  Change across;
} Child;

TpPosition
tp_position_new (const TpDatabase *database, const TpFrame *frame, const TpBoard *board)
{
  const TpSteps *steps = &database->steps;
  int blank = frame->cell[board->blank];
  TpPosition node = { .pruner_state = blank };
  guint8 transposed[TP_PDB_MAX_CELLS];

  tp_frame_convert (frame, board, node.tiles);
  for (int cell = 0; cell < tp_board_cells (board); cell++)
    transposed[steps->transposed[cell]] = steps->transposed[node.tiles[cell]];

  for (int view = 0; view < steps->n_views; view++) {
    const guint8 *tiles = view == 0 ? node.tiles : transposed;

    for (int pattern = 0; pattern < database->partition.n_patterns; pattern++) {
      TpPose pose = tp_database_pose (database, pattern, tiles);
      guint32 value = tp_database_value (database, pattern, tiles,
                                         view == 0 ? blank : steps->transposed[blank]);

      pose.key |= (value + 1) << RESIDUE_SHIFT;
      node.poses[TP_MAX_VIEWS * pattern + view] = pose;
      node.cost[view] += value;
    }
  }
  return node;
}

INLINE gsize
list_moves (const TpDatabase *database, const TpPosition *parents, gsize n_parents, Child *children)
{
  const TpPrunerState *pruner = tp_database_pruner (database);
  Child *child = children;

  for (const TpPosition *parent = parents; parent < parents + n_parents; parent++) {
    const guint32 *exits = pruner[parent->pruner_state].exits;

    for (TpMove move = 0; move < TP_N_MOVES; move++) {
      child->parent = parent;
      child->exit = exits[move];
      child += exits[move] != 0;
    }
  }
  return child - children;
}

INLINE void
find_tile (const TpDatabase *database, Child *child)
{
  child->step = &database->steps.steps[tp_exit_step (child->exit)];
  child->tile = child->parent->tiles[child->step->from];
}

INLINE guint32
passing_gain (const TpDatabase *database, const Child *child)
{
  const guint32 *gains = database->steps.passing[child->step->move][child->tile];
  guint32 gain = 0;

  for (int i = 0; i < TP_MAX_PASSED; i++)
    gain += gains[child->parent->tiles[child->step->passed[i]]];
  return gain;
}

/* Finds the child's entry in one view and starts to fetch it. */
INLINE void
request (const TpDatabase *database, const Child *child, const TpStepView *step, guint32 gain,
         Change *change)
{
  guint8 number = database->steps.pose[step->view][child->tile];
  TpPose pose = child->parent->poses[number];

  pose.key ^= step->cells;
  pose.row += gain;

  guint32 index = tp_database_index (database, pose, step->blank);
  __builtin_prefetch ((const guint32 *) database->contents.data + index / 32);

  change->pose = pose;
  change->index = index;
  change->cost = child->parent->cost[step->view];
  change->pose_number = number;
}

/* Reads the entry, and returns whether the child is within the bound in this view. */
INLINE gboolean
receive (const TpDatabase *database, int bound, Change *change)
{
  /* The key's top bit is what the entry holds if the value rose. */
  guint32 fell = tp_database_bit (database, change->index) ^ change->pose.key >> 31;

  change->pose.key += (1 + 2 * fell) << RESIDUE_SHIFT;
  change->cost += 2 - 2 * fell;
  return change->cost <= bound;
}

INLINE void
apply (const Change *change, const TpStepView *step, TpPosition *node)
{
  node->poses[change->pose_number] = change->pose;
  node->cost[step->view] = change->cost;
}

INLINE void
make_node (const Child *child, gboolean two_views, TpPosition *node)
{
  const TpPosition *parent = child->parent;
  const TpStep *step = child->step;
  guint64 recorded = parent->depth < TP_TRAIL_MOVES ? step->move : 0;

  *node = *parent;
  node->trail = parent->trail | recorded << parent->depth % TP_TRAIL_MOVES * 2;
  node->pruner_state = tp_exit_state (child->exit);
  node->depth = parent->depth + 1;

  /* Nothing reads the blank's cell, so the tile may stay there too. */
  node->tiles[step->to] = child->tile;

  apply (&child->across, &step->across, node);
  if (two_views)
    apply (&child->along, &step->along, node);
}

INLINE gsize
expand_views (const TpDatabase *database, int bound, gboolean two_views, const TpPosition *parents,
              gsize n_parents, TpPosition *nodes)
{
  Child children[MAX_CHILDREN];
  Child *alive[MAX_CHILDREN];
  gsize n_children = list_moves (database, parents, n_parents, children);
  gsize n_alive = 0;
  gsize n_nodes = 0;

  /* The view along the row is the cheaper one, and it spares many children the other. */
  for (Child *child = children; child < children + n_children; child++) {
    find_tile (database, child);
    if (two_views)
      request (database, child, &child->step->along, 0, &child->along);
  }

  for (Child *child = children; child < children + n_children; child++) {
    alive[n_alive] = child;
    n_alive += !two_views || receive (database, bound, &child->along);
  }

  for (gsize i = 0; i < n_alive; i++) {
    Child *child = alive[i];

    request (database, child, &child->step->across, passing_gain (database, child), &child->across);
  }

  for (gsize i = 0; i < n_alive; i++) {
    Child *child = alive[i];

    alive[n_nodes] = child;
    n_nodes += receive (database, bound, &child->across);
  }

  for (gsize i = 0; i < n_nodes; i++)
    make_node (alive[i], two_views, &nodes[i]);

  return n_nodes;
}

INLINE gsize
expand (const TpDatabase *database, int bound, const TpPosition *parents, gsize n_parents,
        TpPosition *children)
{
  if (database->steps.n_views == 2)
    return expand_views (database, bound, TRUE, parents, n_parents, children);
  return expand_views (database, bound, FALSE, parents, n_parents, children);
}

gsize
tp_expand_portable (const TpDatabase *database, int bound, const TpPosition *restrict parents,
                    gsize n_parents, TpPosition *restrict children)
{
  return expand (database, bound, parents, n_parents, children);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2,bmi,bmi2"))) static gsize
expand_avx2 (const TpDatabase *database, int bound, const TpPosition *restrict parents,
             gsize n_parents, TpPosition *restrict children)
{
  return expand (database, bound, parents, n_parents, children);
}
#endif

TpExpandFunc
tp_expand_choose (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
      __builtin_cpu_supports ("bmi2"))
    return expand_avx2;
#endif
  return tp_expand_portable;
}
