#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_review_dialog_new (TpSession *session);
