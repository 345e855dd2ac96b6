# The interpreter is Meson's own, unless a machine file names another `python`.
# A Meson that comes without one still builds the library.
pack_python = import('python').find_installation(required: false, disabler: true)
pack_bindir = get_option('prefix') / get_option('bindir')
pack_datadir = get_option('prefix') / get_option('datadir') / 'scene'

scene_pack = find_program(
  configure_file(
    input: 'scene-pack.in',
    output: 'scene-pack',
    configuration: {
      'PYTHON': pack_python.full_path(),
      'BINDIR': meson.current_build_dir(),
      'MODULES': meson.current_source_dir(),
    },
  ),
  native: true,
)
meson.override_find_program('scene-pack', scene_pack)

install_data(
  configure_file(
    input: 'scene-pack.in',
    output: 'scene-pack.installed',
    configuration: {'PYTHON': pack_python.full_path(), 'BINDIR': pack_bindir, 'MODULES': pack_datadir},
  ),
  rename: 'scene-pack',
  install_dir: get_option('bindir'),
  install_mode: 'rwxr-xr-x',
)
install_subdir('scene_pack', install_dir: get_option('datadir') / 'scene', exclude_directories: '__pycache__')
