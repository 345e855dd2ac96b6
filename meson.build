project(
  'scene', 'c',
  version: '1.0.0',
  license: 'Zlib',
  meson_version: '>= 1.0',
  default_options: ['c_std=c99', 'warning_level=3', 'default_library=static', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
small = get_option('profile') == 'small'

subdir('include/scene')
subdir('src')
