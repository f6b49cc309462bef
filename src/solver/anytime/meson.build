solver_sources += files(
  'tp-bound.c',
  'tp-construct.c',
  'tp-grid.c',
  'tp-peel.c',
  'tp-prover.c',
)
