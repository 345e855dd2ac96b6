stage_fixtures_arg = '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures')
if small and (get_option('max_types') < 11 or get_option('max_objects') < 6 or get_option('scene_data') < 32)
  test('stage', skip, args: 'the stage tests need larger capacities', suite: 'stage')
  subdir_done()
endif

stage_support = static_library(
  'stage_support', '../core/check.c', 'support.c', 'writer.c',
  c_args: stage_fixtures_arg, dependencies: [scene_dep, cmocka_dep],
)
stage_tests = {'tables': []}
if not small
  stage_tests += {
    'refusals': [], 'stages': [], 'loads': [], 'growth': [], 'indexes': [],
    'fixtures': custom_target(
      input: ['expected.py', 'fixtures/expected.json'], output: 'expected.c',
      command: [python, '-B', '@INPUT0@', '@OUTPUT@'],
    ),
  }
endif
foreach topic, generated : stage_tests
  program = executable(
    'test_' + topic, 'test_@0@.c'.format(topic), generated,
    link_with: stage_support, dependencies: [scene_dep, cmocka_dep],
  )
  test('stage-' + topic, program, suite: 'stage')
endforeach

if not small
  manual = executable('manual', 'manual.c', c_args: stage_fixtures_arg, dependencies: scene_dep)
  test('stage-manual', expect, args: [files('manual.txt'), manual], suite: 'stage')
endif
if is_variable('stage_info') and not meson.is_cross_build()
  test('stage-info', python, args: [files('test_stage_info.py'), stage_info], suite: 'stage')
endif

if gb_testing
  rom_objects = [gb_start, gb_compile.process('rom/main.c', extra_args: gb_probe_args)]
  foreach file, bank : {'table': '-bo2', 'coin': '-bo3', 'level': '-bo4'}
    rom_objects += gb_compile.process('rom/@0@.c'.format(file), extra_args: gb_probe_args + bank)
  endforeach
  rom = custom_target(output: 'tables.gb', command: gb_link, input: [rom_objects, gb_probe, gb_lib])
  test('stage-rom', expect, args: [files('rom/output.txt'), gb_run, rom], suite: ['stage', 'gb'])
endif
