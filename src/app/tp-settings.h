/* The settings. Their keys are described in the schema. */

#pragma once

#include <gio/gio.h>

/* Finds the schema in the build folder, the program's prefix or the system's data folders. */
GSettings *tp_settings_new (GError **error);

/* For a key with choices: the place of its value among them, from 0. */
int tp_settings_get_choice (GSettings *settings, const char *key);
