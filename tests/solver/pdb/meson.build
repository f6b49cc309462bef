benchmarks += {
  'name': 'proof',
  'sources': files('../../bench/bench-proof.c'),
  'dependencies': solver_private_dep,
}
