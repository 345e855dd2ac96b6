project('cmocka', 'c', version: '1.1.5', license: 'Apache-2.0')

cc = meson.get_compiler('c')
have = ['-D_GNU_SOURCE']
foreach header : ['inttypes', 'malloc', 'signal', 'strings', 'unistd']
  if cc.has_header(header + '.h')
    have += '-DHAVE_@0@_H'.format(header.to_upper())
  endif
endforeach

cmocka_lib = static_library(
  'cmocka', 'src/cmocka.c',
  include_directories: 'include',
  c_args: have,
  override_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'],
)
cmocka_dep = declare_dependency(link_with: cmocka_lib, include_directories: 'include')
