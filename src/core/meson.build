# SDCC's linker keeps or drops whole files, so what a game may never call has a file of its own.
core_near = files(
  'backend.c', 'bank.c', 'basics.c', 'close.c', 'error.c', 'input.c', 'list_run.c',
  'list_sort.c', 'log.c', 'name.c', 'object_name.c', 'placement.c', 'registry.c', 'remove.c',
  'restart.c', 'run.c', 'scene.c', 'settle.c', 'stack.c', 'version.c',
)
# On a Game Boy, these lie in the library's own bank: see small.h.
core_far = files(
  'advance.c', 'list_edit.c', 'object_state.c', 'overlay.c', 'query.c', 'scene_alloc.c',
  'scene_info.c', 'stop.c', 'subsystem.c', 'type_info.c',
)
# A Game Boy runs sm83/ in place of these.
core_definitions = files('bytes.c', 'frame.c', 'list.c', 'query_tags.c')

if small
  core_near += files(
    'small/manager.c', 'small/memory.c', 'small/sort.c', 'small/types.c', 'small/walk.c',
  )
  core_far += files('small/links.c')
  core_definitions += files(
    'call.c', 'chain.c', 'handle.c', 'object.c', 'small/dispatch.c', 'small/lists.c', 'small/nodes.c',
  )
else
  core_near += files(
    'large/heap.c', 'large/hot.c', 'large/manager.c', 'large/snapshot.c', 'large/sort.c',
    'large/types.c', 'large/walk.c',
  )
endif

foreach feature, names : {
  'nerves': {'near': ['nerve.c', 'nerve_info.c', 'sub_state.c'], 'far': []},
  'messages': {'near': ['deliver.c'], 'far': ['event.c', 'message.c']},
  'groups': {'near': [], 'far': ['group.c', 'live_actors.c', 'member.c']},
  'observer': {'near': ['observer.c'], 'far': []},
}
  if get_option(feature) or not small
    core_near += files(names['near'])
    core_far += files(names['far'])
  endif
endforeach

scene_sources += core_near + core_far + core_definitions
gb_sources += core_near
if gb
  subdir('sm83')
endif
