solver_sources += files(
  'tp-anytime.c',
  'tp-bound.c',
  'tp-construct.c',
  'tp-geometry.c',
  'tp-peel.c',
  'tp-prover.c',
)
