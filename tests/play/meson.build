play_fixture = static_library('play-fixture', 'fixture.c', dependencies: [scene_dep, cmocka_dep])
foreach name : ['bodies', 'contacts', 'headless', 'maps', 'sprites', 'text', 'split',
                'changing_art', 'animations', 'streams', 'walk', 'follow'] + (small ? [] : ['memory'])
  test('play-' + name, executable('test-' + name, 'test_@0@.c'.format(name),
                                  link_with: play_fixture, dependencies: [scene_dep, cmocka_dep]))
endforeach

if not gb_testing
  subdir_done()
endif

play_tour_objects = [
  gb_start,
  gb_compile.process('tour_rom.c', extra_args: gb_probe_args + (gbdk == '' ? [] : ['-DWITH_GBDK'])),
  gb_compile.process('tour.c', 'tour_decor.c', 'tour_platformer.c', extra_args: '-bo4'),
  gb_compile.process('tour_art.c', extra_args: '-bo5'),
  gb_probe, gb_lib,
]
play_tour_rom = custom_target(
  output: 'tour.gb', input: play_tour_objects, command: gb_link + ['-Wm-yc'],
)
play_tour = executable('test-game-boy', 'test_game_boy.c', 'tour.c', 'tour_art.c',
                       'tour_decor.c', 'tour_platformer.c', dependencies: [scene_dep, gb_emulator_dep])
test('play-gb-logic', play_tour, args: [play_tour_rom, 'logic'], suite: 'gb', timeout: 120)
foreach model : ['dmg', 'color', 'dmg-in-color']
  if gbdk == ''
    test('play-gb-' + model, skip, args: 'the picture needs GBDK-2020: see ./dev gb', suite: 'gb')
    continue
  endif
  rom = model != 'dmg-in-color' ? play_tour_rom : custom_target(
    output: 'tour-dmg.gb', input: play_tour_objects, command: gb_link,
  )
  test('play-gb-' + model, play_tour, args: [rom, model], suite: 'gb', timeout: 120)
endforeach

if gbdk != ''
  test('play-gb-makefile', pack_python, suite: 'gb', timeout: 120,
       args: [files('test_makefile.py'), gbdk, gb_lib, config_h, gb_run])
  play_costs_rom = custom_target(
    output: 'costs.gb', command: gb_link,
    input: [gb_compile.process('costs.c', extra_args: gb_probe_args), gb_probe, gb_lib],
  )
  benchmark('play-costs', gb_run, args: play_costs_rom, verbose: true)
endif
