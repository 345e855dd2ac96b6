# demo_sources suit any platform; host_dep adds the desktop's command line and window.
demo_sources = files('demo.c')
font_sources = files('font.c')
demo_includes = include_directories('.')

if console
  console_sources = files('console.c')
  subdir_done()
endif

host_dep = declare_dependency(
  link_with: static_library(
    'host', demo_sources, 'history.c', 'host.c', 'options.c', 'output.c', 'save_file.c',
    c_args: '-DHOST_HAS_WINDOW=@0@'.format(scene_sdl2_dep.found().to_int()),
    dependencies: [scene_dep, scene_sdl2_dep],
  ),
  include_directories: demo_includes,
  dependencies: scene_dep,
)
