/* One thread's search for solutions that are shorter than the monitor's. */

#pragma once

#include "tp-problem.h"

#include <glib/gi18n-lib.h>

#define TP_METHOD_BEAM ((TpMethod){ "beam", N_ ("Beam search") })

/* Goes on until the problem is over. */
void tp_improve (const TpProblem *problem, int number);
