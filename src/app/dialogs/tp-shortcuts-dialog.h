/* The list of keys. GTK's own shortcuts window does not fit a narrow screen. */

#pragma once

#include <adwaita.h>

#define TP_TYPE_SHORTCUTS_DIALOG (tp_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TpShortcutsDialog, tp_shortcuts_dialog, TP, SHORTCUTS_DIALOG, AdwWindow)

GtkWidget *tp_shortcuts_dialog_new (void);
