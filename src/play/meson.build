# On a Game Boy the module fills most of its bank. What it rarely calls lies in the core's, and what
# both banks call often in bank 0.
usual = files(
  'body/body.c', 'contact/contact.c', 'contact' / get_option('profile') / 'search.c',
  'sprite/sprite.c', 'sprite/upload.c', 'scenery/camera.c', 'scenery/map.c', 'scenery/scenery.c',
  'motion/automatic.c', 'picture/present.c', 'moment/moment.c',
)
rare = files(
  'module/attach.c', 'sprite/tileset.c', 'scenery/map_read.c', 'motion/move.c', 'picture/fade.c',
  'motion/terrain.c', 'motion/walk.c', 'motion/walk_calls.c', 'motion/follow.c',
)
shared = files('body/owner.c', 'sprite/frame.c', 'scenery/override.c')
extra = files(
  'animation/play.c', 'stream/stream.c', 'stream/step.c', 'module/late.c',
)
replaced = files('picture/paint.c', 'animation/advance.c', 'stream/scan.c')

scene_sources += usual + rare + shared + extra + replaced
if small
  scene_sources += files('body/small/nearest.c', 'motion/small/run.c')
  gb_extra_bank += files('body/small/nearest.c', 'motion/small/run.c')
else
  scene_sources += files(
    'body/large/find.c', 'body/large/table.c', 'index/key.c', 'index/probe.c', 'index/tree.c',
    'motion/large/chain.c', 'motion/large/run.c',
    'module/by_node.c',
  )
endif
gb_play_bank += usual
gb_core_bank += rare
gb_extra_bank += extra
gb_bank_0 += shared
foreach name : [
  'module/sm83/peek.s', 'module/sm83/scenery.s', 'body/sm83/body.s', 'body/sm83/lookup.s',
  'body/sm83/overlap.s', 'contact/sm83/contact.s', 'contact/sm83/search.s', 'sprite/sm83/eye.s',
  'sprite/sm83/sprite.s', 'scenery/sm83/camera.s', 'scenery/sm83/cell.s', 'scenery/sm83/footing.s',
  'scenery/sm83/override.s', 'scenery/sm83/tile.s', 'module/sm83/late.s', 'motion/sm83/automatic.s',
  'motion/sm83/hits.s', 'motion/sm83/terrain.s', 'motion/sm83/velocity.s', 'motion/sm83/walk.s',
  'animation/sm83/animation.s', 'stream/sm83/scan.s', 'motion/sm83/follow.s',
  'motion/sm83/move.s', 'picture/sm83/paint.s', 'moment/sm83/moment.s',
]
  gb_assembly += 'play' / name
endforeach

subdir('decor')
