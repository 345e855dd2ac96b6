play_sources = files(
  'automatic.c', 'body.c', 'camera.c', 'contact.c', 'map.c', 'moment.c', 'present.c',
  'sprite.c', 'upload.c', small ? 'small/search.c' : 'large/search.c',
)
# On a Game Boy these lie with the core's rarer code.
play_far = files('attach.c', 'fade.c', 'move.c', 'tileset.c')
# A Game Boy runs sm83/paint.s in place of paint.c.
scene_sources += play_sources + play_far + files('paint.c', 'reach.c')
if gb
  gb_sources += files('reach.c')
  subdir('sm83')
endif
