foreach topic : ['presses'] + (small ? [] : ['files'])
  test('backend-' + topic, executable(
    'test-' + topic, 'test_@0@.c'.format(topic), dependencies: [scene_dep, cmocka_dep],
    c_args: '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/pack/stored'),
  ))
endforeach

if not gb_testing
  subdir_done()
endif

if is_variable('quest_logic_rom')
  test('demo-hash-oam-bug', executable('oam-bug', 'oam_bug.c', dependencies: mgba_dep),
       args: quest_logic_rom, suite: 'gb', timeout: 120)
endif

if gbdk == ''
  test('backend-gbdk', skip, args: 'GBDK_HOME names no GBDK-2020', suite: 'gb')
  subdir_done()
endif
backend_rom = custom_target(
  input: [gb_compile.process('gbdk_rom.c'), gb_lib], output: 'backend.gb',
  command: gb_link + ['-Wm-yc'],
)
test('backend-gbdk', executable('test-gbdk', 'test_gbdk.c', dependencies: [scene_dep, cmocka_dep, gb_emulator_dep]),
     env: {'ROM': backend_rom.full_path()}, depends: backend_rom, suite: 'gb')
