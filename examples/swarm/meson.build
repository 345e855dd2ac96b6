# scene-pack reads maps with Pillow, as for quest.
if small or not quest_built
  subdir_done()
endif

swarm_level = custom_target(
  input: 'arena.tmx', output: 'arena.arc',
  command: [scene_pack, 'map', '@INPUT@', '--solid', 'walls', '--no-picture', '-o', '@OUTPUT@'],
)

# The whole game but its main file.
swarm_dep = declare_dependency(
  link_with: static_library(
    'swarm', 'enemies.c', 'hero.c', 'items.c', 'picture.c', 'scenes.c', 'swarm.c', font_sources,
    include_directories: demo_includes, dependencies: scene_dep,
  ),
  compile_args: '-DSWARM_DATA_DIR="@0@"'.format(meson.current_build_dir()),
  include_directories: include_directories('.'),
  dependencies: scene_dep,
)
swarm = executable('swarm', 'main.c', dependencies: [swarm_dep, host_dep], link_depends: swarm_level)

if testing
  test('swarm-demo', expect, args: [files('demo.txt'), swarm, '--demo'], timeout: 120)
endif
