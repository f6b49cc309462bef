foreach name, suite : {'search': [], 'store': [], 'threads': 'threads', 'values': []}
  unit_tests += {
    'name': 'pdb-' + name,
    'sources': files('test-pdb-@0@.c'.format(name), 'tp-pdb-test.c'),
    'dependencies': solver_private_dep,
    'suite': suite,
  }
endforeach

benchmarks += {
  'name': 'proof',
  'sources': files('../../bench/bench-proof.c'),
  'dependencies': solver_private_dep,
}
