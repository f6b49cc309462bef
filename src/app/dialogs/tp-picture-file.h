#pragma once

#include <adwaita.h>

#include "tp-keeper.h"

void tp_picture_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
GdkTexture *tp_picture_load_finish (GAsyncResult *result, GError **error);
