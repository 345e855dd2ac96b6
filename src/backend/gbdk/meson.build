if gb and gbdk != ''
  gb_sources += files('gbdk_table.c', 'gbdk_video.s')
  gb_banked_sources += files('gbdk_picture.c')
endif
