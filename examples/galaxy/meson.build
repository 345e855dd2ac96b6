if small
  subdir_done()
endif

# Everything but the platform's two files: its main, and its side of draw/gfx.h.
galaxy_sources = files(
  'actors/actor.c', 'actors/items.c', 'actors/planet.c', 'actors/player.c', 'actors/props.c',
  'actors/volumes.c', 'actors/walker.c',
  'draw/draw.c', 'draw/text.c',
  'scenes/game.c', 'scenes/hud.c', 'scenes/intermission.c', 'scenes/logo.c', 'scenes/menu.c',
  'scenes/play_timer.c', 'scenes/scenario_select.c', 'scenes/sequences.c',
  'subsystems/areas.c', 'subsystems/camera.c', 'subsystems/collision.c', 'subsystems/effects.c',
  'subsystems/gravity.c', 'subsystems/lights.c', 'subsystems/live_actors.c',
  'subsystems/switches.c',
  'galaxy.c', 'pilot.c', 'vec.c',
) + font_sources
galaxy_includes = include_directories('.')
# A fused multiply-add rounds once, so a PowerPC would play another game than an x86.
galaxy_args = cc.get_supported_arguments('-ffp-contract=off')

if console
  galaxy_files = custom_target(
    input: 'pebble.json', output: ['stages.c', 'stages.h'],
    command: [scene_pack, 'stage', '@INPUT@', '-o', '@OUTPUT0@'],
  )
  galaxy_console = static_library(
    'galaxy_game', galaxy_sources, demo_sources, galaxy_files, 'draw/gfx_gx.c', 'main_ogc.c',
    c_args: galaxy_args, include_directories: demo_includes, dependencies: scene_dep,
  )
  galaxy_elf = executable(
    'galaxy.elf', console_sources, link_whole: galaxy_console, dependencies: scene_dep,
  )
  custom_target(input: galaxy_elf, kwargs: as_dol, build_by_default: true)
  subdir_done()
endif

galaxy_stage = custom_target(
  input: 'pebble.json', output: 'StageData',
  command: [scene_pack, 'stage', '@INPUT@', '-o', '@OUTPUT@'],
)

galaxy_dep = declare_dependency(
  link_with: static_library(
    'galaxy_game', galaxy_sources, 'draw/gfx_soft.c',
    c_args: galaxy_args, dependencies: host_dep.partial_dependency(includes: true),
  ),
  compile_args: galaxy_args + '-DGALAXY_DATA_DIR="@0@"'.format(meson.current_build_dir()),
  include_directories: galaxy_includes,
  dependencies: host_dep,
)
galaxy = executable('galaxy', 'main_desktop.c', dependencies: galaxy_dep, link_depends: galaxy_stage)

if testing
  subdir('tests')
endif
