scene_sources += files('bmp.c', 'headless.c', 'picture.c')
