# Each recipe is a whole program, and its test compares what it prints with the file beside it.
if small and not (get_option('nerves') and get_option('messages') and get_option('groups'))
  subdir_done()
endif

recipes = ['boss', 'carry', 'cave', 'chain', 'hit_stop', 'interpolation', 'pause', 'pool']
recipe_data = {}
if not small
  recipes += ['inspect', 'loading', 'plugin', 'rollback', 'save']
  recipe_data += {'loading': custom_target(
    input: 'island.json', output: 'StageData',
    command: [scene_pack, 'stage', '@INPUT@', '-o', '@OUTPUT@'],
  )}
endif

recipe_args = cc.get_supported_arguments('-Wno-unused-parameter')
recipe_args += '-DSTAGE_ROOT="@0@"'.format(meson.current_build_dir().replace('\\', '/'))
foreach name : recipes
  recipe = executable(name, name + '.c', c_args: recipe_args, dependencies: scene_dep,
                      link_depends: recipe_data.get(name, []))
  if testing
    test('recipe-' + name, expect, args: [files(name + '.txt'), recipe],
         env: {'EXPECT_IGNORES': 'bytes in use'})
  endif
endforeach
