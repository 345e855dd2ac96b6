test('ogc-pure', executable(
  'test_pure', 'test_pure.c', 'random_picture.c', ogc_pure_sources,
  dependencies: [scene_dep, cmocka_dep],
), suite: 'ogc')

if small or meson.is_cross_build()
  subdir_done()
endif

# These run what tools/dev/consoles.sh has built, and skip without it.
in_dolphin = {'suite': ['once', 'ogc'], 'timeout': 600, 'env': {'PYTHONDONTWRITEBYTECODE': '1'}}
foreach machine : ['gamecube-ntsc', 'gamecube-pal', 'wii']
  test('backend-' + machine, pack_python, args: [files('test_backend.py'), machine], kwargs: in_dolphin)
  # Each with a scene that only a button leads to.
  foreach game, scene : {'quest': 'Level', 'hop': 'Level', 'galaxy': 'ScenarioSelectScene'}
    if is_variable(game)
      test(
        game + '-' + machine, pack_python, kwargs: in_dolphin,
        args: [files('test_game.py'), machine, get_variable(game), scene],
      )
    endif
  endforeach
endforeach
foreach machine : ['gamecube-pal', 'wii']
  test('makefile-' + machine, pack_python, args: [files('test_makefile.py'), machine], kwargs: in_dolphin)
endforeach
