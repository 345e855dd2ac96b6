scene_sdl2_dep = dependency('', required: false)
if not sdl2_dep.found() or not sdl2_dep.version().version_compare('>= 2.0.18')
  with_sdl2.require(false, error_message: 'The sdl2 backend needs SDL 2.0.18 or later')
  subdir_done()
endif

scene_sdl2_lib = library(
  'scene-sdl2', 'sdl2.c', 'sdl2_input.c',
  dependencies: [scene_dep, sdl2_dep],
  c_args: scene_export_args,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
scene_sdl2_dep = declare_dependency(link_with: scene_sdl2_lib, dependencies: [scene_dep, sdl2_dep])
meson.override_dependency('scene-sdl2', scene_sdl2_dep)
pkgconfig.generate(
  scene_sdl2_lib,
  description: 'The SDL2 backend of libscene',
  requires: ['scene', 'sdl2'],
)
