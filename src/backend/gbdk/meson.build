if gb and gbdk != ''
  gb_sources += files('gbdk_strips.s', 'gbdk_table.c', 'gbdk_video.s')
  gb_objects += gb_compile.process('gbdk_picture.c', extra_args: gb_play_args)
endif
