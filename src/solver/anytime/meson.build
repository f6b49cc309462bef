solver_sources += files(
  'tp-anytime.c',
  'tp-bound.c',
  'tp-construct.c',
  'tp-grid.c',
  'tp-peel.c',
  'tp-prover.c',
)
