/* The statistics and latest games of each size, with export and clearing. */

#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

#define TP_TYPE_RECORDS_DIALOG (tp_records_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TpRecordsDialog, tp_records_dialog, TP, RECORDS_DIALOG, AdwWindow)

/* It opens on the session's size, or if that has no games on the size last finished. */
GtkWidget *tp_records_dialog_new (TpKeeper *keeper, TpSession *session);
