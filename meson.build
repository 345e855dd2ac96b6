project(
  'scene', 'c',
  version: '1.1.0',
  license: 'Zlib',
  meson_version: '>= 1.0',
  default_options: ['c_std=c99', 'warning_level=3', 'default_library=static', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3', 'python', native: true, required: false)
small = get_option('profile') == 'small'
console = host_machine.system() in ['gamecube', 'wii']
wasm = host_machine.cpu_family() == 'wasm32'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wundef', '-Wvla',
    '-Wwrite-strings', '-Wpointer-arith', '-Wformat=2',
  ),
  language: 'c',
)

if get_option('assertions')
  add_project_arguments('-DSCN_ASSERTIONS', language: 'c')
endif

# As a subproject, only the library is built unless more is asked for.
with_sdl2 = get_option('sdl2').disable_auto_if(meson.is_subproject() or console)
with_tests = get_option('tests').disable_auto_if(meson.is_subproject() or console)
with_examples = get_option('examples').disable_auto_if(meson.is_subproject() or with_tests.disabled())
sdl2_dep = dependency('sdl2', required: with_sdl2, include_type: 'system')
cmocka_dep = dependency('cmocka', required: with_tests, include_type: 'system')
testing = cmocka_dep.found()

# test('name', skip, args: 'the reason') stands for a test that cannot run here.
skip = find_program('tools/skip', required: testing)
expect = find_program('tests/expect', required: testing)

subdir('include/scene')
subdir('tools/gb')
subdir('tools/ogc')
subdir('src')
subdir('tests/gb/harness')
subdir('tools/cmake')
subdir('tools/scene-pack')
install_subdir('examples/starter', install_dir: get_option('datadir') / 'scene', exclude_directories: 'build')
if with_examples.allowed()
  subdir('examples')
endif
if testing
  subdir('tests')
elif console and not meson.is_subproject()
  subdir('tests/ogc/programs')
elif wasm and with_examples.allowed()
  subdir('tests/web')
endif
