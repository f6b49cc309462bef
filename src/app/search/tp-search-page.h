#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

GtkWidget *tp_search_page_new (TpSession *session);
