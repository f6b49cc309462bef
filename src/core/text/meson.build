core_sources += files(
  'tp-unsolvable.c',
)
