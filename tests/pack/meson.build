foreach name : ['maps', 'objects', 'sprites', 'tiled']
  test('pack-' + name, pack_python, args: ['-B', files('test_@0@.py'.format(name))],
       suite: 'once', timeout: 120)
endforeach
