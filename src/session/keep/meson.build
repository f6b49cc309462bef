session_sources += files()
