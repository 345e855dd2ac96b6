# Written by hand, since Meson's cmake module would make every user install CMake.
foreach name : ['scene-config.cmake', 'scene-config-version.cmake']
  configure_file(
    input: name + '.in', output: name, format: 'cmake@',
    configuration: {
      'VERSION': meson.project_version(),
      'MAJOR': meson.project_version().split('.')[0],
      'POINTER_SIZE': cc.sizeof('void *'),
      'LIBDIR': get_option('prefix') / get_option('libdir'),
      'INCLUDEDIR': get_option('prefix') / get_option('includedir'),
    },
    install_dir: get_option('libdir') / 'cmake/scene',
  )
endforeach
