/* Runs the main loop until a condition holds. The deadline only turns a hang into a failure. */

#pragma once

#include "tp-test.h"

#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline_ = g_get_monotonic_time () + G_TIME_SPAN_MINUTE * 2;                           \
    while (!(condition)) {                                                                         \
      assert_true (g_get_monotonic_time () < deadline_);                                           \
      if (!g_main_context_iteration (NULL, FALSE))                                                 \
        g_usleep (500);                                                                            \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END
