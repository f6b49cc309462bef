app_sources += files(
  'tp-picture-file.c',
  'tp-preferences.c',
  'tp-records-dialog.c',
  'tp-review-dialog.c',
  'tp-table-build-dialog.c',
)
