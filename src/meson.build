# Each module adds its files to these lists.
scene_sources = [] # libscene.a
gb_sources = [] # libscene.lib, in bank 0: C or assembly
gb_banked_sources = [] # libscene.lib, in the bank that the option gb_bank names
gb_objects = [] # libscene.lib, already compiled
scene_includes = include_directories('../include')

subdir('core')
foreach module : ['play', 'stage', 'debug', 'backend/headless', 'backend/gbdk', 'backend/ogc']
  subdir(module)
endforeach

scene_export_args = get_option('default_library') == 'static' ? [] : ['-DSCN_EXPORT']
scene_lib = library(
  'scene', scene_sources,
  c_args: scene_export_args,
  include_directories: scene_includes,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
scene_dep = declare_dependency(link_with: scene_lib, include_directories: scene_includes)
meson.override_dependency('scene', scene_dep)
pkgconfig = import('pkgconfig')
pkgconfig.generate(scene_lib, description: 'Runs the scenes and objects of a game')

if gb
  # One object for each source, since the linker drops only whole ones.
  here = meson.current_source_dir()
  gb_objects += gb_compile.process(gb_sources, preserve_path_from: here, extra_args: gb_size_args)
  if gb_banked_sources.length() > 0
    gb_objects += gb_compile.process(
      gb_banked_sources, preserve_path_from: here, extra_args: '-bo@0@'.format(get_option('gb_bank')),
    )
  endif
  gb_lib = custom_target(
    input: gb_objects, output: 'libscene.lib', command: gb_archive,
    install: true, install_dir: get_option('libdir'),
  )
endif

# A library of its own, so that libscene needs no SDL.
subdir('backend/sdl2')
