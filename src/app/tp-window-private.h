/* Shared by the files that make up the window. */

#pragma once

#include "tp-narrow-bin.h"
#include "tp-play-page.h"
#include "tp-window.h"

struct _TpWindow {
  AdwApplicationWindow parent_instance;

  /* All owned. */
  GSettings *settings;
  TpSession *session;
  TpCoach *coach;
  TpKeeper *keeper;
  GCancellable *cancellable;     /* for reading files and the clipboard */
  GtkFileChooserNative *chooser; /* while it is open */

  GtkWidget *preferences; /* weak; hidden while it is closed */

  /* From the template. */
  TpNarrowBin *narrow_bin;
  AdwSplitButton *new_game_button;
  GtkButton *enter_button;
  GtkWidget *switcher;
  GtkWidget *switcher_bar;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  TpPlayPage *play_page;
  AdwBin *search_bin;
};

/* tp-window.c */
void tp_window_show_notice (TpWindow *self, const char *message);
void tp_window_show_dialog (TpWindow *self, GtkWidget *dialog);
void tp_window_show_play_page (TpWindow *self);
gboolean tp_window_is_on_play_page (TpWindow *self);

/* tp-window-actions.c */
void tp_window_add_actions (TpWindow *self);

/* tp-window-keys.c */
void tp_window_add_keys (TpWindow *self);

/* tp-window-open.c */
void tp_window_accept_drops (TpWindow *self);
void tp_window_choose_file (TpWindow *self);
void tp_window_paste (TpWindow *self);
