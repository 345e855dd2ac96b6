play_sources = files(
  'attach.c', 'automatic.c', 'body.c', 'camera.c', 'contact.c', 'fade.c', 'map.c', 'move.c', 'present.c',
  'sprite.c', 'tileset.c', small ? 'small/search.c' : 'large/search.c',
)
scene_sources += play_sources + files('tell.c')
if gb
  gb_sources += files('tell.c')
  subdir('sm83')
endif
