/* The commands of tilepath-cli, a file for each. */

#pragma once

#include "tp-arguments.h"
#include "tp-output.h"

typedef struct {
  const char *name;
  const char *summary; /* marked with N_(), not yet translated */
  TpSyntax syntax;
  TpStatus (*run) (const TpArguments *arguments);
} TpCommand;

extern const TpCommand tp_command_solve;
extern const TpCommand tp_command_check;
extern const TpCommand tp_command_scramble;
extern const TpCommand tp_command_compare;
extern const TpCommand tp_command_tables;
