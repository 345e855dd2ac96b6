# These need no libogc, so the desktop tests them.
ogc_pure_sources = files('ogc_axes.c', 'ogc_quads.c')
if console
  scene_sources += ogc_pure_sources + files('ogc.c', 'ogc_input.c', 'ogc_tiles.c', 'ogc_video.c')
endif
