unit_tests += [
  {'name': 'construct', 'sources': files('test-construct.c'), 'dependencies': solver_private_dep},
]
