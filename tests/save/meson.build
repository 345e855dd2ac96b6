if small
  subdir_done()
endif

story_sources = files('story.c', 'bytes.c')
foreach topic, sources : {'story': story_sources, 'types': ['bytes.c', '../stage/writer.c']}
  program = executable(
    'test_' + topic, 'test_@0@.c'.format(topic), '../core/check.c', sources,
    c_args: '-DSTORED="@0@"'.format(meson.current_source_dir() / 'stored'),
    dependencies: [scene_dep, cmocka_dep],
  )
  test('save-' + topic, program, timeout: 120)
endforeach

# The numbers are the last frame, and one in which the demo is paused.
script = files('test_examples.py')
if is_variable('hop')
  hop_frames = ['3000', '130']
  test('save-hop', python, args: [script, hop, hop_frames], timeout: 120)
  if meson.is_cross_build()
    desktop_hop = meson.project_build_root() / '../large/examples/hop/hop'
    test('save-hop-loads-on-the-desktop', python, args: [script, hop, hop_frames, desktop_hop], timeout: 120)
  endif
endif
if is_variable('swarm')
  test('save-swarm', python, args: [script, swarm, '600', '520'], timeout: 120, suite: 'once')
endif
