pack_files = ['@INPUT@', '-o', '@OUTPUT0@', '--depfile', '@DEPFILE@']
pack_levels = custom_target(
  input: 'cave.tmx', output: ['levels.c', 'levels.h'], depfile: 'levels.d',
  command: [scene_pack, 'map', pack_files, '--target=color', '--bank=2'],
)
pack_actors = custom_target(
  input: 'hero.json', output: ['actors.c', 'actors.h'], depfile: 'actors.d',
  command: [scene_pack, 'sprites', pack_files, '--bank=auto'],
)
pack_water = custom_target(
  input: 'pond.tmx', output: ['water.c', 'water.h'], depfile: 'water.d',
  command: [scene_pack, 'map', pack_files, '--solid=walls', '--bank=2'],
)
pack_stage = custom_target(
  input: 'harbor.json', output: 'StageData', depfile: 'StageData.d',
  command: [scene_pack, 'stage', pack_files],
)
test(
  'pack-fresh',
  executable('test-pack-fresh', pack_test, pack_levels, pack_actors, dependencies: [scene_dep, cmocka_dep]),
  args: pack_stage.full_path(), depends: pack_stage,
)

if not small
  pack_pond = custom_target(
    input: 'pond.tmx', output: 'pond.arc', depfile: 'pond.d',
    command: [scene_pack, 'map', pack_files, '--solid=walls', '--no-picture'],
  )
  test(
    'pack-run-time',
    executable('test-pack-run-time', 'test_run_time.c', pack_water, pack_actors,
               dependencies: [scene_dep, cmocka_dep]),
    args: pack_pond.full_path(), depends: pack_pond,
  )
endif

if gb_testing
  pack_main = custom_target(
    input: 'rom.c', output: 'rom.o', depfile: 'rom.o.d',
    depends: [pack_levels, pack_water, pack_actors],
    command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, gb_probe_args,
              '-I' + meson.current_build_dir()],
  )
  pack_rom = custom_target(
    output: 'pack.gb', command: gb_link + (gbdk == '' ? [] : ['-autobank']),
    input: [gb_start, pack_main, gb_compile.process(pack_levels[0], pack_water[0], pack_actors[0]),
            gb_probe],
  )
  test('pack-gb', gb_run, args: pack_rom, suite: 'gb')
endif
