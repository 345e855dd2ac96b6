# An emulator's floats are slow, so there the game's test plays only the demo.
filters = {'drawing': [], 'subsystems': [], 'game': meson.is_cross_build() ? ['the demo *'] : []}

foreach name, filter : filters
  test(
    'galaxy-' + name,
    executable('test_' + name, 'test_' + name + '.c', '../../../tests/harness.c',
               dependencies: [galaxy_dep, cmocka_dep]),
    args: filter, depends: galaxy_stage, timeout: 120,
  )
endforeach
