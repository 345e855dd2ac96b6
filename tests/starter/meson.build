# tests/link/starter.sh builds the starter for the desktop, as its users do.
if not get_variable('quest_built', false)
  subdir_done()
endif

starter = '../../examples/starter'
starter_dep = declare_dependency(
  sources: [
    custom_target(
      input: starter / 'assets/level.tmx', output: ['maps.c', 'maps.h'], depfile: 'maps.d',
      command: [scene_pack, 'map', '@INPUT@', '-o', '@OUTPUT0@', '--depfile', '@DEPFILE@'],
    ),
    custom_target(
      input: [starter / 'assets/sprites/coin.png', starter / 'assets/sprites/hero.png'],
      output: ['sprites.c', 'sprites.h'], command: [scene_pack, 'sprites', '@INPUT@', '-o', '@OUTPUT0@'],
    ),
    files(starter / 'game.c'),
  ],
  include_directories: starter, dependencies: scene_dep,
)
test('starter', executable('test-starter', 'test_starter.c', dependencies: [starter_dep, cmocka_dep]))
if scene_sdl2_dep.found()
  executable('starter', starter / 'main_desktop.c', dependencies: [starter_dep, scene_sdl2_dep])
endif

if gb_testing and gbdk == ''
  test('starter-rom', skip, args: 'GBDK_HOME names no GBDK-2020', suite: 'gb')
elif gb_testing
  test('starter-rom', pack_python, suite: 'gb', timeout: 120, depends: [gb_lib, scene_lib],
       args: [files('test_rom.py'), meson.project_build_root(), gbdk, gb_run])
endif
