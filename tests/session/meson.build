foreach name : ['coach', 'session', 'solving']
  unit_tests += {'name': name, 'sources': files(f'test-@name@.c'), 'dependencies': session_dep}
endforeach

subdir('keep')
subdir('study')
