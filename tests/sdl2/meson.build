if scene_sdl2_dep.found()
  test('sdl2', executable('test-sdl2', 'test_sdl2.c', dependencies: [scene_sdl2_dep, cmocka_dep]),
       suite: 'once')
elif with_sdl2.allowed()
  test('sdl2', skip, args: 'SDL2 is not installed', suite: 'once')
endif
