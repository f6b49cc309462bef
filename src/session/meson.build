session_sources = files(
  'tp-coach.c',
  'tp-difficulty.c',
  'tp-draft.c',
  'tp-game.c',
  'tp-goal-memory.c',
  'tp-job.c',
  'tp-plan.c',
  'tp-playback.c',
  'tp-session.c',
  'tp-solving.c',
)
subdir('keep')
subdir('study')

session_include = include_directories('.', 'keep', 'study')

session_dep = declare_dependency(
  link_with: static_library('session', session_sources,
    include_directories: session_include,
    dependencies: [solver_dep, gio_dep],
  ),
  include_directories: session_include,
  dependencies: [solver_dep, gio_dep],
)
