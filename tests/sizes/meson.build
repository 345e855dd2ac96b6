sizes = executable(
  'test_sizes', 'test_sizes.c', '../core/check.c',
  c_args: '-DWITH_SDL2=@0@'.format(scene_sdl2_dep.found().to_int()),
  dependencies: [scene_dep, scene_sdl2_dep, cmocka_dep],
)
test('sizes', sizes, env: {'SDL_VIDEODRIVER': 'dummy'})
