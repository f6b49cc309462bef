# Validators for the files in the top-level data/. Each is optional unless the tests are required.
validators = {
  'desktop-entry': ['desktop-file-validate', desktop_entry],
  'metainfo': ['appstreamcli', ['validate', '--no-net', '--explain', metainfo]],
  'manual-pages': ['mandoc', ['-T', 'lint', '-W', 'warning', manual_pages]],
}

foreach name, command : validators
  validator = find_program(command[0], required: get_option('tests'))
  if validator.found()
    test(name, validator, args: command[1], suite: 'data')
  endif
endforeach
