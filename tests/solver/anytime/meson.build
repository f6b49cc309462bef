unit_tests += [
  {'name': 'construct', 'sources': files('test-construct.c'), 'dependencies': solver_private_dep},
]

benchmarks += {
  'name': 'anytime',
  'sources': files('../../bench/bench-anytime.c'),
  'dependencies': solver_private_dep,
}
