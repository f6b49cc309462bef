foreach name : ['board', 'goal', 'notation', 'parity', 'scramble']
  unit_tests += {'name': name, 'sources': files(f'test-@name@.c'), 'dependencies': core_dep}
endforeach

subdir('text')
