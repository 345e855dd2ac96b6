test('core-layers', python, args: [files('test_layers.py'), meson.project_source_root() / 'src'],
     suite: 'once')

# The small profile's tests assume every feature, and the default capacities.
usual = true
if small
  foreach feature : ['nerves', 'messages', 'groups', 'names', 'observer', 'anim_lists']
    usual = usual and get_option(feature)
  endforeach
  foreach capacity, size : {'max_objects': 32, 'max_scenes': 4, 'max_types': 24, 'max_queued': 8,
                            'max_members': 48, 'object_data': '16', 'scene_data': 64}
    usual = usual and get_option(capacity) == size
  endforeach
endif
if not usual
  test('core', skip, args: 'the core tests need the default features and capacities', suite: 'core')
  subdir_done()
endif

core_test_deps = [scene_dep, cmocka_dep]
probes = static_library('probes', 'check.c', 'probe.c', 'actions.c', dependencies: core_test_deps)

topics = [
  'scene_cases', 'object_cases', 'handles', 'scenes', 'objects', 'lists', 'nerves', 'messages',
  'groups', 'registry', 'loop', 'manager', 'memory', 'parents', 'error_hook', 'packed',
] + (small ? ['generation'] : ['reload', 'snapshot', 'null_manager'])
if small and get_option('default_library') != 'static'
  test('core-banks', skip, args: 'a shared library hides the call that switches banks', suite: 'core')
else
  topics += 'banks'
endif

core_tests = {}
foreach topic : topics
  name = 'test_' + topic
  core_tests += {topic: executable(name, name + '.c', link_with: probes, dependencies: core_test_deps)}
endforeach

if not small
  core_tests += {'generation': executable(
    'test_generation', 'test_generation.c', 'check.c', 'probe.c', 'actions.c', scene_sources,
    c_args: '-DSCN_GENERATION_BITS=4', include_directories: scene_includes, dependencies: cmocka_dep,
  )}
endif

# SCN_MODEL_CALLS=10000000 meson test core-model --timeout-multiplier 0 makes the long run.
core_tests += {'model': executable(
  'test_model', 'check.c', 'model/test_model.c', 'model/library.c', 'model/calls.c',
  'model/frame.c', 'model/life.c', 'model/refusals.c', dependencies: core_test_deps,
)}

foreach topic, program : core_tests
  test('core-' + topic, program, suite: 'core', timeout: 120)
endforeach
