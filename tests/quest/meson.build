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
