if not get_variable('hop_built', false)
  if with_examples.allowed()
    test('hop', skip, args: 'Python lacks Pillow', suite: 'once')
  endif
  subdir_done()
endif

# Every platform and profile must print this one file, hash and all.
hop_log = files('demo.txt')
test('hop-demo', expect, args: [hop_log, hop, '--demo'])

if not gb_testing
  subdir_done()
endif

hop_logic_rom = custom_target(
  input: [gb_start, hop_gb_compile.process('logic_rom.c', extra_args: gb_probe_args),
          hop_gb_objects, gb_probe, gb_lib],
  output: 'logic.gb', command: gb_link,
)
test('hop-logic-rom', expect, args: [hop_log, gb_run, hop_logic_rom], suite: 'gb', timeout: 120)

hop_plays = {'dmg': ['dmg', 'demo'], 'color': ['color', 'demo'], 'power': ['dmg', 'power'],
             'random': ['dmg', '1']}
if gbdk == ''
  foreach name : hop_plays.keys() + 'hash'
    test('hop-rom-' + name, skip, args: 'GBDK_HOME names no GBDK-2020', suite: 'gb')
  endforeach
  subdir_done()
endif

play_hop_rom = executable(
  'play-hop-rom', 'play_rom.c', demo_sources, hop_maps[1], hop_sprites[1],
  dependencies: [hop_dep, gb_emulator_dep],
)
foreach name, arguments : hop_plays
  test('hop-rom-' + name, play_hop_rom, args: [hop_rom, arguments], suite: 'gb', timeout: 120)
endforeach
test('hop-rom-hash', rom_hash, suite: 'gb', timeout: 120,
     args: [hop_rom, fs.replace_suffix(hop_rom.full_path(), '.noi'), hop_log])
