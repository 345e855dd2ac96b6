scene_sources += files('bmp.c', 'files.c', 'headless.c', 'picture.c')
