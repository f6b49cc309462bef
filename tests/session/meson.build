subdir('keep')
subdir('study')
