# Programs that see only the headers of 1.0, linked with today's library. Nothing in 1.0/ changes.
test('compat-frozen', find_program('sha256sum'), args: ['--check', '--quiet', 'SHA256SUMS'],
     workdir: meson.current_source_dir() / '1.0', suite: ['compat', 'once'])
if not usual
  test('compat', skip, args: 'these tests need the default features and capacities', suite: 'compat')
  subdir_done()
endif

subdir('scene')
frozen_dep = declare_dependency(
  link_with: [scene_lib] + (scene_sdl2_dep.found() ? [scene_sdl2_lib] : []),
  include_directories: ['.', '1.0/include'],
  sources: 'lend.c',
)
compat_story = files('story.txt')
compat_game = executable('game', 'game.c', 'recorder.c', 'desktop.c', dependencies: frozen_dep)
compat_structs = executable(
  'test_structs', 'test_structs.c', dependencies: [frozen_dep, cmocka_dep],
  c_args: [
    '-DWITH_SDL2=@0@'.format(scene_sdl2_dep.found().to_int()),
    '-DSTORED="@0@"'.format(meson.project_source_root() / 'tests/pack/stored'),
  ],
)
foreach after : ['garbage', 'guard']
  compat_run = {'suite': 'compat', 'env': {'AFTER_STRUCTS': after, 'SDL_VIDEODRIVER': 'dummy'}}
  test('compat-game-' + after, expect, args: [compat_story, compat_game], kwargs: compat_run)
  test('compat-structs-' + after, compat_structs, kwargs: compat_run)
endforeach

if not gb_testing
  subdir_done()
endif

frozen_compile = generator(
  gb_tool, output: '@BASENAME@.o', depfile: '@BASENAME@.o.d',
  arguments: [
    '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', '--std-sdcc99', '@EXTRA_ARGS@', gb_probe_args,
    '-I' + meson.current_source_dir() / '1.0/include', '-I' + meson.current_build_dir(),
  ],
)
compat_rom = custom_target(
  output: 'game.gb', command: gb_link,
  input: [gb_start, frozen_compile.process('rom.c', 'recorder.c'),
          frozen_compile.process('game.c', extra_args: '-bo3'), gb_probe, gb_lib],
)
test('compat-game-rom', expect, args: [compat_story, gb_run, compat_rom], suite: ['compat', 'gb'])
test('compat-banks', python, args: [files('test_banks.py'), gb_lib, get_option('gb_bank').to_string()],
     suite: ['compat', 'gb'])

foreach headers, paths : {
  'frozen': [meson.current_source_dir() / '1.0/include', frozen_config_h],
  'current': [meson.project_source_root() / 'include', config_h],
}
  name = 'compat-makefile-' + headers
  if gbdk == ''
    test(name, skip, args: 'GBDK_HOME names no GBDK-2020', suite: ['compat', 'gb'])
  else
    test(name, pack_python, args: [files('test_makefile.py'), gbdk, gb_lib, paths, gb_run],
         suite: ['compat', 'gb'], timeout: 120)
  endif
endforeach
