if gb and gbdk != ''
  gb_bank_0 += files('gbdk_pad.s', 'gbdk_slices.s', 'gbdk_strips.s', 'gbdk_table.c',
                     'gbdk_tiles.s', 'gbdk_video.s')
  gb_play_bank += files('gbdk_picture.c')
endif
