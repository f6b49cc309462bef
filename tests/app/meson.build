subdir('dialogs')
subdir('search')
