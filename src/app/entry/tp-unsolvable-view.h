#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_unsolvable_view_new (TpSession *session);
