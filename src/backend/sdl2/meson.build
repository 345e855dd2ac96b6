scene_sdl2_dep = dependency('', required: false)
if not sdl2_dep.found() or not sdl2_dep.version().version_compare('>= 2.0.18')
  with_sdl2.require(false, error_message: 'The sdl2 backend needs SDL 2.0.18 or later')
  subdir_done()
endif

scene_sdl2_lib = library(
  'scene-sdl2', 'sdl2.c', 'sdl2_clock.c', 'sdl2_input.c',
  dependencies: [scene_dep, sdl2_dep],
  c_args: scene_export_args,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

# For MinGW, SDL's flags rename `main`. A C++ game that does not include SDL.h then fails to link,
# and the backend has no need of it, so there the game gets a copy of the flags without that one.
# Meson does not show a dependency's flags, hence the question to the tool that gave them.
pkg_config = find_program('pkg-config', 'pkgconf', native: true, required: false)
sdl2_flags = {}
foreach option, words : {'cflags': ['--cflags'], 'libs': ['--libs'], 'static-libs': ['--static', '--libs']}
  if sdl2_dep.type_name() == 'pkgconfig' and pkg_config.found()
    sdl2_pc = sdl2_dep.get_variable(pkgconfig: 'pcfiledir') / 'sdl2.pc'
    flags = run_command(pkg_config, words, sdl2_pc, check: false).stdout()
  else
    flags = sdl2_dep.get_variable(configtool: option, default_value: '')
  endif
  sdl2_flags += {option: flags}
endforeach

scene_sdl2_pc = {'name': 'scene-sdl2', 'description': 'The SDL2 backend of libscene'}
if sdl2_flags['cflags'].contains('-Dmain=SDL_main')
  sdl2_cflags = sdl2_flags['cflags'].replace('-Dmain=SDL_main', '').split()
  sdl2_for_games = declare_dependency(
    compile_args: sdl2_cflags, dependencies: sdl2_dep.partial_dependency(link_args: true, links: true),
  )
  pkgconfig.generate(
    kwargs: scene_sdl2_pc, requires: 'scene', extra_cflags: sdl2_cflags,
    libraries: ['-L${libdir}', '-lscene-sdl2'] + sdl2_flags['libs'].split(),
    libraries_private: sdl2_flags['static-libs'].split(),
  )
else
  sdl2_for_games = sdl2_dep
  pkgconfig.generate(scene_sdl2_lib, kwargs: scene_sdl2_pc, requires: ['scene', 'sdl2'])
endif
scene_sdl2_dep = declare_dependency(link_with: scene_sdl2_lib, dependencies: [scene_dep, sdl2_for_games])
meson.override_dependency('scene-sdl2', scene_sdl2_dep)
