/* What the tests of the pattern databases share. */

#pragma once

#include "tp-pdb.h"
#include "tp-test.h"

/* No time limit, and one thread. */
TpOptions tp_test_options (void);

/* A goal with its tiles in random order and its blank in the given cell. */
TpBoard tp_test_random_goal (int width, int height, int blank, GRand *rand);

/* The shortest length by IDA* with Manhattan distance, which shares nothing with the solver. */
int tp_test_plain_length (const TpBoard *board, const TpBoard *goal);

/* Runs the engine, checks that it proved a solution, and returns it. `monitor` may be NULL. */
TpSolution *tp_test_prove (const TpBoard *board, const TpBoard *goal, const TpOptions *options,
                           TpMonitor *monitor);

/* The length of that solution. */
int tp_test_proven_length (const TpBoard *board, const TpBoard *goal, const TpOptions *options);
