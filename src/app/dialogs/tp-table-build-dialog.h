#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_table_build_dialog_new (const TpBoard *goal);
