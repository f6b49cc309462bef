/* What the tests of the stored tables share. */

#pragma once

#include "tp-pdb-test.h"
#include "tp-tables.h"

/* 4×3 has only small tables, and 5×3 has the smallest large ones. */
#define SMALL_WIDTH 4
#define LARGE_WIDTH 5

typedef struct {
  TpBoard goal;
  TpBoard board;
  int length;
} TpTestPuzzle;

/* Empties the store, and makes a puzzle three cells high whose length is known. */
TpTestPuzzle tp_test_store_begin (int width);

/* Solves as a new process would, checks the length, and returns the notes. */
char *tp_test_store_solve (const TpTestPuzzle *puzzle, const TpOptions *options);

/* `remark` is part of the note that is expected, or NULL for no note. */
void assert_solves_with (const TpTestPuzzle *puzzle, TpOptions options, const char *remark);
void assert_solves (const TpTestPuzzle *puzzle, const char *remark);

/* How many files of any kind the folder holds. */
int tp_test_store_count (void);

/* The last of the list: the large one if there is one. */
TpTableFile *tp_test_last_file (GPtrArray *files);

/* Verifies the store. */
void assert_last_file (TpTableState expected);
