scene_sources += files('describe.c', 'dump.c', 'text.c', 'trace.c')
