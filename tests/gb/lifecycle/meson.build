story = files('story.txt')
banked = files('level.c', 'hunter.c', 'extras.c', 'director.c') # Banks 2 to 5.

program = executable('lifecycle', 'main.c', banked, dependencies: scene_dep)
test('lifecycle-story', expect, args: [story, program])

if gb_testing
  objects = [gb_compile.process('main.c', extra_args: gb_probe_args)]
  foreach index : range(banked.length())
    objects += gb_compile.process(banked[index], extra_args: '-bo@0@'.format(index + 2))
  endforeach
  rom = custom_target(
    input: [gb_start, objects, gb_probe, gb_lib], output: 'lifecycle.gb', command: gb_link,
  )
  test('lifecycle-story-rom', expect, args: [story, gb_run, rom], suite: 'gb')
endif
