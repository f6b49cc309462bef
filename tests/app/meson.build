subdir('dialogs')
