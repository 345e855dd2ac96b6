pack_files = ['@INPUT@', '-o', '@OUTPUT0@', '--depfile', '@DEPFILE@']
pack_levels = custom_target(
  input: 'cave.tmx', output: ['levels.c', 'levels.h'], depfile: 'levels.d',
  command: [scene_pack, 'map', pack_files, '--target=color', '--bank=2'],
)
pack_actors = custom_target(
  input: 'hero.png', output: ['actors.c', 'actors.h'], depfile: 'actors.d',
  command: [scene_pack, 'sprites', pack_files, '--size=16x16', '--bank=auto'],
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

if gb_testing
  pack_main = custom_target(
    input: 'rom.c', output: 'rom.o', depfile: 'rom.o.d', depends: [pack_levels, pack_actors],
    command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, gb_probe_args,
              '-I' + meson.current_build_dir()],
  )
  pack_rom = custom_target(
    output: 'pack.gb', command: gb_link + (gbdk == '' ? [] : ['-autobank']),
    input: [gb_start, pack_main, gb_compile.process(pack_levels[0], pack_actors[0]), gb_probe],
  )
  test('pack-gb', gb_run, args: pack_rom, suite: 'gb')
endif
