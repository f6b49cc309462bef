/* Makes a limit on the address space (ulimit -v) end in a message, in place of a crash. */

#pragma once

#include "tp-options.h"

/* Lowers the memory limit in `options` to what the system will give. Call it before any thread
 * starts. */
void tp_memory_guard_start (TpOptions *options);
