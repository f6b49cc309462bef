translations = i18n.gettext('tilepath', preset: 'glib', args: ['--no-location', '--sort-output'])[0]
