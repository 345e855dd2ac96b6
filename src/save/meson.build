if not small
  scene_sources += files(
    'bodies.c', 'codec.c', 'decor.c', 'file.c', 'links.c', 'load.c', 'nodes.c', 'objects.c',
    'records.c', 'scenery.c', 'state.c', 'types.c',
  )
endif
