foreach name : ['archives', 'maps', 'objects', 'sprites', 'tiled']
  test('pack-' + name, pack_python, args: ['-B', files('test_@0@.py'.format(name))],
       suite: 'once', timeout: 300)
endforeach

pack_test = files('test_library.c')
subdir('stored')
if run_command(pack_python, '-c', 'import PIL', check: false).returncode() == 0
  subdir('sources')
else
  test('pack-fresh', skip, args: 'needs Pillow (Debian: python3-pil)')
endif
