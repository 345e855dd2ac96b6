pack_environment = environment()
pack_environment.set('SCENE_INCLUDES', meson.project_source_root() / 'include',
                     meson.project_build_root() / 'include')
foreach name : ['animations', 'archives', 'aseprite', 'image_maps', 'limits', 'maps', 'no_picture',
                'objects', 'outputs', 'sprites', 'streams', 'terrain', 'tiled', 'walls']
  test('pack-' + name, pack_python, args: ['-B', files('test_@0@.py'.format(name))],
       env: pack_environment, suite: 'once', timeout: 300)
endforeach

pack_test = files('test_library.c')
subdir('stored')
if run_command(pack_python, '-c', 'import PIL', check: false).returncode() == 0
  subdir('sources')
else
  test('pack-fresh', skip, args: 'needs Pillow (Debian: python3-pil)')
endif
