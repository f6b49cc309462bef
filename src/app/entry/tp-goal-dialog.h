#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_goal_dialog_new (TpSession *session);
