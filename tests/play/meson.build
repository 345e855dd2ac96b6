play_fixture = static_library('play-fixture', 'fixture.c', dependencies: [scene_dep, cmocka_dep])
foreach name : ['bodies', 'contacts', 'maps']
  test('play-' + name, executable('test-' + name, 'test_@0@.c'.format(name),
                                  link_with: play_fixture, dependencies: [scene_dep, cmocka_dep]))
endforeach
