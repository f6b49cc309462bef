#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_records_dialog_new (TpKeeper *keeper, TpSession *session);
