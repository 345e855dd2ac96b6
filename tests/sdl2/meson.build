if scene_sdl2_dep.found()
  foreach topic : ['clock', 'input', 'window']
    test('sdl2-' + topic, executable(
      'test-' + topic, 'test_@0@.c'.format(topic), 'fixture.c',
      dependencies: [scene_sdl2_dep, cmocka_dep, cc.find_library('dl', required: false)],
    ), suite: 'once')
  endforeach
elif with_sdl2.allowed()
  test('sdl2', skip, args: 'SDL2 is not installed', suite: 'once')
endif
