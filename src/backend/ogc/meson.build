# These need no libogc, so the desktop tests them.
ogc_pure_sources = files('ogc_clock.c', 'ogc_quads.c')
if console
  scene_sources += ogc_pure_sources + files('ogc.c', 'ogc_pads.c', 'ogc_tiles.c', 'ogc_video.c')
endif
if host_machine.system() == 'wii'
  scene_sources += files('ogc_remotes.c')
endif
