solver_sources += files(
  'tp-anytime.c',
    'tp-ascent.c',
  'tp-beam.c',
  'tp-bound.c',
  'tp-construct.c',
    'tp-descent.c',
  'tp-geometry.c',
  'tp-improver.c',
  'tp-peel.c',
    'tp-prover.c',
  'tp-score.c',
  'tp-trails.c',
)
