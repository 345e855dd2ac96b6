if not get_variable('quest_built', false)
  if with_examples.allowed()
    test('quest', skip, args: 'Python lacks Pillow', suite: 'once')
  endif
  subdir_done()
endif

# Every platform and profile must print this one file, hash and all.
quest_log = files('demo.txt')
test('quest-demo', expect, args: [quest_log, quest, '--demo'])
test('quest-rules', executable('test-quest', 'test_rules.c', dependencies: [quest_dep, cmocka_dep]))

if not small and not meson.is_cross_build()
  test('quest-options', pack_python, suite: 'once',
       args: [files('test_options.py'), quest, files('../../examples/quest/demo.inc')])
  if scene_sdl2_dep.found()
    test('quest-window', pack_python, args: [files('test_window.py'), quest], suite: 'once')
  elif with_sdl2.allowed()
    test('quest-window', skip, args: 'SDL2 is not installed', suite: 'once')
  endif
endif

if not gb_testing
  subdir_done()
endif

quest_logic_rom = custom_target(
  input: [gb_start, quest_gb_compile.process('logic_rom.c', extra_args: gb_probe_args),
          quest_gb_objects, gb_probe, gb_lib],
  output: 'logic.gb', command: gb_link,
)
test('quest-logic-rom', expect, args: [quest_log, gb_run, quest_logic_rom], suite: 'gb')

if gbdk == ''
  foreach name : ['dmg', 'color', 'fight', 'hash', 'bank-0', 'makefile']
    test('quest-rom-' + name, skip, args: 'GBDK_HOME names no GBDK-2020', suite: 'gb')
  endforeach
  subdir_done()
endif

play_rom = executable(
  'play-rom', 'play_rom.c', demo_sources, dependencies: [quest_dep, gb_emulator_dep],
)
foreach model : ['dmg', 'color']
  test('quest-rom-' + model, play_rom, args: [quest_rom, model], suite: 'gb', timeout: 120)
endforeach
test('quest-rom-fight', play_rom, args: [quest_rom, 'dmg', '1'], suite: 'gb', timeout: 120)
rom_hash = executable('rom-hash', 'rom_hash.c', dependencies: gb_emulator_dep)
test(
  'quest-rom-hash', rom_hash,
  args: [quest_rom, fs.replace_suffix(quest_rom.full_path(), '.noi'), quest_log], suite: 'gb',
  timeout: 120,
)
test('quest-rom-bank-0', python, args: [files('test_bank_0.py'), quest_rom], suite: 'gb')
test(
  'quest-rom-makefile', find_program('test-makefile'), suite: 'gb', timeout: 300,
  args: [meson.project_source_root(), meson.project_build_root(), gbdk, gb_lib, play_rom],
)
