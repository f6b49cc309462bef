datadir = get_option('datadir')

desktop_entry = i18n.merge_file(
  type: 'desktop',
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

# The folder has the layout of an icon theme, so the window can use it before it is installed.
install_subdir('icons', install_dir: datadir)

manual_pages = files('tilepath.6', 'tilepath-cli.1')
install_man(manual_pages)

install_data('tilepath-cli.bash',
  rename: 'tilepath-cli',
  install_dir: datadir / 'bash-completion/completions',
)

# Without the compiled schema the window cannot start. The other two caches are optional.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)
