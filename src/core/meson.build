# SDCC's linker keeps or drops whole files, so what a game may never call has a file of its own.
scene_sources += files(
  'advance.c', 'backend.c', 'bank.c', 'basics.c', 'bytes.c', 'call.c', 'chain.c', 'close.c',
  'error.c', 'frame.c', 'handle.c', 'input.c', 'list.c', 'list_edit.c', 'log.c', 'name.c',
  'object.c', 'object_name.c', 'object_state.c', 'overlay.c', 'placement.c', 'query.c',
  'registry.c', 'restart.c', 'run.c', 'scene.c', 'scene_alloc.c', 'scene_info.c', 'stack.c',
  'stop.c', 'subsystem.c', 'type_info.c', 'version.c',
)

if small
  scene_sources += files(
    'small/dispatch.c', 'small/lists.c', 'small/manager.c', 'small/memory.c', 'small/nodes.c',
    'small/sort.c', 'small/types.c', 'small/walk.c',
  )
else
  scene_sources += files(
    'large/heap.c', 'large/lists.c', 'large/manager.c', 'large/nodes.c', 'large/pool.c',
    'large/snapshot.c', 'large/sort.c', 'large/types.c', 'large/walk.c',
  )
endif

foreach feature, names : {
  'nerves': ['nerve.c', 'nerve_info.c', 'sub_state.c'],
  'messages': ['event.c', 'message.c'],
  'groups': ['group.c', 'live_actors.c', 'member.c'],
  'observer': ['observer.c'],
}
  if get_option(feature) or not small
    scene_sources += files(names)
  endif
endforeach
