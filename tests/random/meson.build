if not usual
  test('random', skip, args: 'this test needs the default features and capacities')
  subdir_done()
endif

public_functions = custom_target(
  input: 'list_functions.py', output: 'functions.c', depfile: 'functions.d',
  command: [python, '@INPUT@', meson.project_source_root() / 'include/scene', '@OUTPUT@', '@DEPFILE@'],
)
random_calls = files(
  'calls_decor.c',
  'calls_frame.c',
  'calls_host.c',
  'calls_objects.c',
  'calls_play.c',
  'calls_scenes.c',
  'calls_stage.c',
  'calls_stream.c',
)
random_test = executable(
  'test_random', 'test_random.c', 'session.c', 'dice.c', 'caller.c', 'cast.c', 'ledger.c', 'host.c',
  'files.c', 'saves.c', '../stage/writer.c', random_calls, public_functions,
  c_args: stage_fixtures_arg, dependencies: [scene_dep, cmocka_dep],
)
test('random', random_test, timeout: 120)
