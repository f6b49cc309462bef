app_sources += files(
  'tp-board-dialog.c',
  'tp-goal-dialog.c',
  'tp-unsolvable-view.c',
)
