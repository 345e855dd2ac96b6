test('crowd-index', executable('test_index', 'test_index.c', dependencies: [scene_dep, cmocka_dep]),
     timeout: 120)
test('crowd-runs', executable('test_runs', 'test_runs.c', dependencies: [scene_dep, cmocka_dep]))

if is_variable('work_dep')
  test('crowd-costs', executable('test_costs', 'test_costs.c', dependencies: work_dep),
       suite: 'once', timeout: 120)
endif

if not small
  foreach name : ['bare', 'depths']
    test('crowd-' + name, executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [scene_dep, cmocka_dep]))
  endforeach
endif
