app_sources += files(
  'tp-search-page.c',
)
