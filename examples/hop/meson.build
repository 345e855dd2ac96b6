# scene-pack reads the art with Pillow.
hop_built = run_command(pack_python, '-c', 'import PIL', check: false).returncode() == 0
if not hop_built
  warning('examples/hop is left out, since Python lacks Pillow')
  subdir_done()
endif

hop_map_files = []
hop_map_outputs = ['maps.c', 'maps.h']
foreach map : ['title', 'hud', 'meadow', 'cavern', 'dusk']
  hop_map_files += 'assets' / map + '.tmx'
  hop_map_outputs += 'maps_@0@.c'.format(map)
endforeach
hop_sheets = []
foreach sheet : ['hero', 'beetle', 'puff', 'carrot', 'lift', 'sign', 'flag', 'burrow']
  hop_sheets += 'assets' / sheet + '.json'
endforeach

# On a Game Boy the library has banks 1 to 3, the game's code 4, its music 5, its sprites 6, and its
# maps the rest.
hop_maps = custom_target(
  input: hop_map_files, output: hop_map_outputs, depfile: 'maps.d',
  command: [scene_pack, 'map', '@INPUT@', '-o', '@OUTPUT0@', '--split', '--bank', '7',
            '--depfile', '@DEPFILE@'],
)
hop_sprites = custom_target(
  input: hop_sheets, output: ['sprites.c', 'sprites.h'], depfile: 'sprites.d',
  command: [scene_pack, 'sprites', '@INPUT@', '-o', '@OUTPUT0@', '--tall', '--bank', '6',
            '--depfile', '@DEPFILE@'],
)
hop_sources = files('dialog.c', 'hero.c', 'hop.c', 'level.c', 'playback.c', 'things.c')

if console
  hop_console = static_library(
    'hop', hop_sources, hop_maps, hop_sprites, demo_sources, 'main_ogc.c',
    include_directories: demo_includes, dependencies: scene_dep,
  )
  hop_elf = executable('hop.elf', console_sources, link_whole: hop_console, dependencies: scene_dep)
  custom_target(input: hop_elf, kwargs: as_dol, build_by_default: true)
  subdir_done()
endif

# The whole game but its main file.
hop_dep = declare_dependency(
  link_with: static_library(
    'hop', hop_sources, hop_maps, hop_sprites,
    include_directories: demo_includes, dependencies: scene_dep,
  ),
  include_directories: ['.', demo_includes],
  dependencies: scene_dep,
)
hop = executable('hop', 'main_desktop.c', dependencies: [hop_dep, host_dep])

if gb
  # A generator can only wait for a target that has one output.
  hop_headers = custom_target(
    input: [hop_maps[1], hop_sprites[1]], output: 'headers.stamp',
    command: [python, '-c', 'pass'], capture: true,
  )
  hop_gb_compile = generator(
    gb_tool,
    arguments: ['--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, '@EXTRA_ARGS@',
                '-I' + meson.current_build_dir(), '-I' + meson.current_source_dir(),
                '-I' + meson.current_source_dir() / '../common'],
    output: '@BASENAME@.o', depfile: '@BASENAME@.o.d', depends: hop_headers,
  )
  hop_gb_objects = [
    hop_gb_compile.process(hop_sources, demo_sources, extra_args: '-bo4'),
    hop_gb_compile.process(hop_sprites[0]),
  ]
  foreach source : hop_maps.to_list()
    if source.full_path().endswith('.c')
      hop_gb_objects += hop_gb_compile.process(source)
    endif
  endforeach
endif
if gb and gbdk != ''
  # The cartridge is an MBC5 with 8 KB of RAM and a battery.
  hop_rom = custom_target(
    input: [hop_gb_compile.process('main_gbdk.c'),
            hop_gb_compile.process('music_gbdk.c', extra_args: '-bo5'), hop_gb_objects, gb_lib],
    output: 'hop.gb', command: gb_link + ['-Wm-yt0x1B', '-Wm-ya1', '-Wm-yc', '-Wm-ynHOP'],
    build_by_default: true,
  )
endif
