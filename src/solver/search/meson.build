solver_sources += files(
  'tp-arena.c',
  'tp-estimator.c',
  'tp-exact.c',
  'tp-frontier.c',
  'tp-node.c',
  'tp-search-run.c',
  'tp-search.c',
  'tp-visited.c',
)
