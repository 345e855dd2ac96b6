scene_sources += files('version.c')
