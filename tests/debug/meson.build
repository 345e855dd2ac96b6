test('debug', executable('test_debug', 'test_debug.c', dependencies: [scene_dep, cmocka_dep]))
write_trace = executable('write_trace', 'write_trace.c', dependencies: scene_dep)
test('debug-trace-json', python, args: [files('test_trace.py'), write_trace], suite: 'once')
