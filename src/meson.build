# Each module adds its files to scene_sources.
scene_sources = []
subdir('core')

scene_includes = include_directories('../include')
scene_lib = library(
  'scene', scene_sources,
  include_directories: scene_includes,
  gnu_symbol_visibility: 'hidden',
  install: true,
)
scene_dep = declare_dependency(link_with: scene_lib, include_directories: scene_includes)
