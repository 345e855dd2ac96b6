if small or not sdl2_dep.found() or not add_languages('cpp', native: false, required: false)
  subdir_done()
endif

drones = []
foreach name, args : {'drone': [], 'drone-edited': ['-DTURN=-0.02F']}
  drones += shared_module(
    name, 'drone.cpp', name_prefix: '', name_suffix: 'plugin', cpp_args: args,
    include_directories: scene_includes,
  )
endforeach

embed = executable(
  'embed', 'engine.cpp', 'game.cpp', 'main.cpp', 'plugin.cpp',
  link_depends: drones,
  dependencies: [scene_dep, sdl2_dep],
  override_options: ['cpp_std=c++17'],
)
if testing
  test('embed', expect, args: [files('output.txt'), embed, '--demo'])
  test('embed-exceptions', executable(
    'test_wrap', '../../tests/link/test_wrap.cpp',
    dependencies: [scene_dep, cmocka_dep],
    override_options: ['cpp_std=c++17'],
  ))
endif
