# Tests of the real window, each on a private desktop. A missing tool fails them.
gui_env = test_env + {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/app',
  'PYTHONDONTWRITEBYTECODE': '1',
  'TP_WINDOW': tilepath.full_path(),
}

if python.found()
  foreach name : ['entry', 'play', 'solve']
    test('gui-' + name, python,
      args: files(f'test_@name@.py'),
      depends: [tilepath, compiled_schemas],
      env: gui_env,
      suite: 'gui',
      timeout: 600,
    )
  endforeach
endif
