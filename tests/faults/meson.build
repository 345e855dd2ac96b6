# Each test is named after the fault that it keeps away.
if not usual
  subdir_done()
endif

foreach topic : ['causes', 'fades', 'limits', 'wrap'] + (small ? [] : ['blocks'])
  name = 'test_' + topic
  test('faults-' + topic, executable(name, name + '.c', link_with: probes, dependencies: core_test_deps),
       timeout: 120)
endforeach
test('faults-interpolation', executable('test_interpolation', 'test_interpolation.c', dependencies: core_test_deps))

if small or meson.is_cross_build() or get_option('b_sanitize') != 'none' or get_option('b_coverage')
  subdir_done()
endif

test('faults-stack', executable('test_stack', 'test_stack.c', dependencies: [core_test_deps, dependency('threads')]),
     suite: 'once')
test('faults-snapshot-of-another-process-is-refused', find_program('sh'), suite: 'once',
     args: ['-c', '"$0" | "$0" restore', executable('other_process', 'other_process.c', dependencies: scene_dep, pie: true)])

counted_scene = static_library(
  'counted-scene', scene_sources, c_args: '-fsanitize-coverage=trace-pc',
  include_directories: scene_includes, override_options: 'optimization=0',
)
work_dep = declare_dependency(
  sources: files('work.c'), link_with: counted_scene, include_directories: scene_includes,
  dependencies: cmocka_dep,
)
test('faults-costs', executable('test_costs', 'test_costs.c', dependencies: work_dep), suite: 'once', timeout: 120)
