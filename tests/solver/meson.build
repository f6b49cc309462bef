solver_private_dep = declare_dependency(
  include_directories: solver_private_include,
  dependencies: solver_dep,
)

subdir('anytime')
subdir('pdb')
subdir('search')
