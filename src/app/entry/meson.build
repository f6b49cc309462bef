app_sources += files(
  'tp-board-dialog.c',
  'tp-board-form.c',
  'tp-board-preview.c',
  'tp-goal-button.c',
  'tp-goal-dialog.c',
  'tp-unsolvable-view.c',
)

ui_files += [
  'entry.css',
  'tp-board-dialog.ui',
  'tp-board-form.ui',
  'tp-board-preview.ui',
  'tp-goal-button.ui',
  'tp-goal-dialog.ui',
  'tp-unsolvable-view.ui',
]
