#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_preferences_new (GSettings *settings, TpSession *session);
