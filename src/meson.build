# Each module adds its files to these lists.
scene_sources = [] # libscene.a
# A Game Boy's libscene.lib is made of these. tools/gb/library.py has the rules for a file in a bank.
gb_bank_0 = []
gb_core_bank = [] # the bank that the option gb_bank names, for what is rarely called
gb_play_bank = [] # the next one
gb_extra_bank = [] # a third, for what release 1.0 lacked. A game that links any of it gives it up whole.
gb_assembly = [] # Each file chooses its own bank.
scene_includes = include_directories('../include')

subdir('core')
foreach module : ['play', 'stage', 'save', 'debug', 'backend/headless', 'backend/gbdk', 'backend/ogc']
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
  layouts = []
  foreach module, output : {'core': 'layout.inc', 'play': 'play_layout.inc'}
    layouts += custom_target(
      input: module / 'sm83/layout.c', output: output, depfile: output + '.d',
      command: [gb_tool, '--gbdk=' + gbdk, 'equates', '@OUTPUT@', '@INPUT@', gb_args],
    )
  endforeach

  # One object for each source, since the linker drops only whole ones.
  here = meson.current_source_dir()
  objects = []
  foreach source : gb_assembly
    objects += custom_target(
      input: source, output: source.underscorify() + '.o',
      command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', '-I' + here / 'core/sm83',
                '-I' + here / 'play/sm83', '-I' + meson.current_build_dir()],
      depends: layouts, depend_files: ['core/sm83/macros.inc', 'play/sm83/play.inc'],
    )
  endforeach
  foreach bank : [
    [gb_bank_0, gb_size_args],
    [gb_core_bank, gb_size_args + '-bo@0@'.format(get_option('gb_bank'))],
    [gb_play_bank, ['--opt-code-size', '-bo@0@'.format(get_option('gb_bank') + 1)]],
    [gb_extra_bank, ['--opt-code-size', '-bo@0@'.format(gb_extra_bank_number)]],
  ]
    foreach source : bank[0]
      objects += gb_compile.process(source, preserve_path_from: here, extra_args: bank[1])
    endforeach
  endforeach
  gb_lib = custom_target(
    input: objects, output: 'libscene.lib', command: gb_library,
    depend_files: '../tools/gb/library.py',
    install: true, install_dir: get_option('libdir'),
  )
endif

# A library of its own, so that libscene needs no SDL.
subdir('backend/sdl2')
