foreach name : ['exact', 'search']
  unit_tests += {
    'name': name,
    'sources': files('test-' + name + '.c'),
    'dependencies': solver_private_dep,
  }
endforeach
