solver_sources = files(
  'tp-distance.c',
  'tp-monitor.c',
  'tp-options.c',
  'tp-problem.c',
  'tp-solve.c',
)
subdir('anytime')
subdir('pdb')
subdir('search')

# Other layers include tp-solver.h. The subfolders are for this layer and its tests.
solver_private_include = include_directories('.', 'anytime', 'pdb', 'search')

solver_dep = declare_dependency(
  link_with: static_library('solver', solver_sources,
    include_directories: solver_private_include,
    dependencies: [core_dep, math_dep, threads_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [core_dep, math_dep, threads_dep],
)
