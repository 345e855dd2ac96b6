# scene-pack reads the art with Pillow.
quest_built = run_command(pack_python, '-c', 'import PIL', check: false).returncode() == 0
if not quest_built
  warning('examples/quest is left out, since Python lacks Pillow')
  subdir_done()
endif

quest_map_files = []
quest_map_outputs = ['maps.c', 'maps.h']
foreach map : ['title', 'wood', 'crypt', 'hud', 'pause', 'game_over', 'ending']
  quest_map_files += 'assets' / map + '.tmx'
  quest_map_outputs += 'maps_@0@.c'.format(map)
endforeach
quest_sheets = []
foreach sheet : ['hero', 'spark', 'slime', 'bat', 'eye', 'orb', 'nest', 'warden', 'puff', 'gem',
                 'heart', 'key', 'flame']
  quest_sheets += 'assets/sprites' / sheet + '.png'
endforeach

# On a Game Boy the library has banks 1 and 2, the game's code 3, its sprites 4, its maps the rest.
quest_maps = custom_target(
  input: quest_map_files, output: quest_map_outputs, depfile: 'maps.d',
  command: [scene_pack, 'map', '@INPUT@', '-o', '@OUTPUT0@', '--split', '--bank', '5',
            '--depfile', '@DEPFILE@'],
)
quest_sprites = custom_target(
  input: quest_sheets, output: ['sprites.c', 'sprites.h'],
  command: [scene_pack, 'sprites', '@INPUT@', '-o', '@OUTPUT0@', '--tall', '--bank', '4'],
)
quest_sources = files(
  'actor.c', 'enemy.c', 'hero.c', 'hud.c', 'items.c', 'level.c', 'monsters.c', 'nest.c',
  'playback.c', 'quest.c', 'roster.c', 'screens.c', 'warden.c',
)

if console
  quest_console = static_library(
    'quest', quest_sources, quest_maps, quest_sprites, demo_sources, 'main_ogc.c',
    include_directories: demo_includes, dependencies: scene_dep,
  )
  quest_elf = executable(
    'quest.elf', console_sources, link_whole: quest_console, dependencies: scene_dep,
  )
  custom_target(input: quest_elf, kwargs: as_dol, build_by_default: true)
  subdir_done()
endif

# The whole game but its main file.
quest_dep = declare_dependency(
  link_with: static_library(
    'quest', quest_sources, quest_maps, quest_sprites,
    include_directories: demo_includes, dependencies: scene_dep,
  ),
  include_directories: ['.', demo_includes],
  dependencies: scene_dep,
)
quest = executable('quest', 'main_desktop.c', dependencies: [quest_dep, host_dep])

if gb
  quest_gb_args = ['-I' + meson.current_build_dir(), '-I' + meson.current_source_dir(),
                   '-I' + meson.current_source_dir() / '../common']
  # A generator can only wait for a target that has one output.
  quest_headers = custom_target(
    input: [quest_maps[1], quest_sprites[1]], output: 'headers.stamp',
    command: [python, '-c', 'pass'], capture: true,
  )
  quest_gb_compile = generator(
    gb_tool,
    arguments: ['--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, quest_gb_args,
                '@EXTRA_ARGS@'],
    output: '@BASENAME@.o', depfile: '@BASENAME@.o.d', depends: quest_headers,
  )
  quest_gb_objects = [
    quest_gb_compile.process(quest_sources, demo_sources, extra_args: '-bo3'),
    quest_gb_compile.process(quest_sprites[0]),
  ]
  foreach source : quest_maps.to_list()
    if source.full_path().endswith('.c')
      quest_gb_objects += quest_gb_compile.process(source)
    endif
  endforeach
endif
if gb and gbdk != ''
  quest_rom = custom_target(
    input: [quest_gb_compile.process('main_gbdk.c'), quest_gb_objects, gb_lib],
    output: 'quest.gb', command: gb_link + ['-Wm-yc', '-Wm-ynQUEST'], build_by_default: true,
  )
endif
