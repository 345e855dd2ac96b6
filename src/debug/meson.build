scene_sources += files('dump.c', 'text.c', 'trace.c')
