/* Shortest solutions by IDA* with additive pattern databases. Private to the solver.
 * docs/solver.md explains the method and says which file holds what.
 *
 * Tables stay loaded once used, and any number of threads may call these functions at once. */

#pragma once

#include "tp-problem.h"

/* Every shape from 2×2 up to this many cells has tables, for any goal. */
#define TP_PDB_MAX_CELLS 25

/* The engine. It uses the large tables if they are stored and fit the memory limit, and otherwise
 * the small ones, which it builds in TP_PHASE_TABLES if need be. It raises the bound after each
 * iteration and returns TRUE as soon as the monitor's best solution is proven, whoever found it.
 * The board must be able to reach the goal.
 *
 * The monitor's fraction is that of the current iteration. Its estimate is the time needed to prove
 * the best solution so far, so the search ends sooner if there is a shorter one. */
gboolean tp_pdb_search (const TpProblem *problem, GError **error);

/* Whether tables for `goal` are loaded or stored, so that a search would build nothing. */
gboolean tp_pdb_is_ready (const TpBoard *goal);

/* Gets the tables that tp_pdb_search() would, so that a brief search spends no time on them. */
void tp_pdb_prepare (const TpProblem *problem);

/* The small tables of one goal, as a heuristic for other searches. Every move changes its value by
 * exactly 1, and only the goal has the value 0. */
typedef struct _TpPdb TpPdb;

/* Loads or builds the tables for the problem's goal, within the problem's limits. */
TpPdb *tp_pdb_open (const TpProblem *problem, GError **error);
void tp_pdb_free (TpPdb *pdb);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TpPdb, tp_pdb_free)

/* The value of a board that can reach the goal. It takes some microseconds. */
int tp_pdb_value (const TpPdb *pdb, const TpBoard *board);

/* The value of `child`, which `move` led to from a board of value `parent_value`. It takes two
 * look-ups. */
int tp_pdb_child_value (const TpPdb *pdb, const TpBoard *child, TpMove move, int parent_value);
