hello = executable('hello', 'hello.c', dependencies: scene_dep)
if testing
  test('hello', expect, args: [files('output.txt'), hello])
endif
