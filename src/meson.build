# Each module adds its files to these lists.
scene_sources = [] # libscene.a
gb_sources = [] # libscene.lib, in bank 0: C or assembly
gb_banked_sources = [] # libscene.lib, in the bank that the option gb_bank names
scene_includes = include_directories('../include')

subdir('core')
gb_sources += scene_sources
foreach module : ['play', 'stage', 'debug', 'backend/headless', 'backend/gbdk']
  if fs.exists(module / 'meson.build')
    subdir(module)
  endif
endforeach

scene_lib = library(
  'scene', scene_sources,
  include_directories: scene_includes,
  gnu_symbol_visibility: 'hidden',
  install: true,
)
scene_dep = declare_dependency(link_with: scene_lib, include_directories: scene_includes)

# A backend that needs another library is a library of its own.
foreach backend : ['backend/sdl2', 'backend/ogc']
  if fs.exists(backend / 'meson.build')
    subdir(backend)
  endif
endforeach
