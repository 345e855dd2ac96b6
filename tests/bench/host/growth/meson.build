growth_sources = files(
  'calls_objects.c',
  'calls_play.c',
  'calls_scenes.c',
  'calls_stage.c',
  'loops.c', 'world.c', '../../../stage/writer.c',
)
# Those that take a handle, an id, a name, a box or a row.
growth_functions = custom_target(
  input: '../../../random/list_functions.py', output: 'functions.c', depfile: 'functions.d',
  command: [python, '@INPUT@', meson.project_source_root() / 'include/scene', '@OUTPUT@', '@DEPFILE@',
            'scn_(handle|obj|scene|timer|archive|stage|id|box|row|table) |char .(name|column|prefix)'],
)
executable('growth', 'main.c', growth_sources, growth_functions, dependencies: scene_dep, build_by_default: false)

if is_variable('work_dep')
  test('growth', executable('test_growth', 'test_growth.c', growth_sources, dependencies: work_dep),
       suite: 'once', timeout: 120)
endif
