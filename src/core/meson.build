config = configuration_data()
config.set_quoted('TP_APP_ID', app_id)
config.set_quoted('TP_VERSION', meson.project_version())
config.set_quoted('TP_DATADIR', get_option('prefix') / get_option('datadir'))
configure_file(output: 'tp-config.h', configuration: config)

core_sources = files(
  'tp-board.c',
  'tp-goal.c',
  'tp-install.c',
  'tp-moves.c',
  'tp-notation.c',
  'tp-parity.c',
  'tp-scramble.c',
)
subdir('text')

core_include = include_directories('.', 'text')

core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: core_include,
    dependencies: glib_dep,
  ),
  include_directories: core_include,
  dependencies: glib_dep,
)
