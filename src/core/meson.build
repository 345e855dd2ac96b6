# SDCC's linker keeps or drops whole files, so what a game may never call has a file of its own.
# On a Game Boy, `near` lies in bank 0 and `far` in the core's bank, and `assembly` runs in place of
# `replaced`. The large profile has some more inside object/large/hot.c.
parts = [
  {
    'near': [
      'base/bank.c', 'base/error.c', 'base/name.c', 'base/version.c', 'node/basics.c',
      'call/module.c', 'type/named.c', 'type/registry.c', 'list/run.c', 'list/sort.c',
      'object/name.c', 'object/named.c', 'object/placement.c', 'object/remove.c', 'object/settle.c',
      'stack/named.c', 'stack/restart.c', 'stack/scene.c', 'stack/settle.c', 'stack/stack.c',
      'frame/backend.c', 'frame/backend_1_0.c',
      'frame/input.c', 'frame/log.c', 'frame/quit.c', 'frame/run.c', 'frame/status.c',
      'manager/close.c', 'call/error_hook.c', 'packed/handle.c',
    ],
    'far': [
      'type/info.c', 'list/edit.c', 'object/query.c', 'object/state.c', 'object/subsystem.c',
      'stack/alloc.c', 'stack/held.c', 'stack/info.c', 'stack/overlay.c', 'stack/stop.c',
      'frame/advance.c', 'family/family.c', 'family/parent.c', 'list/by_key.c', 'packed/register.c',
    ],
    'replaced': [
      'base/bytes.c', 'list/list.c', 'object/from_row.c', 'object/query_tags.c', 'frame/frame.c',
    ],
  },
  {
    'if': not small,
    'near': [
      'base/large/heap.c', 'base/large/holes.c', 'base/large/index.c', 'base/large/struct.c',
      'base/large/tree.c', 'list/large/sort.c', 'list/large/walk.c', 'object/large/hot.c',
      'object/large/query.c', 'group/large/lookup.c', 'manager/large/manager.c',
      'manager/large/snapshot.c', 'manager/large/reload.c', 'node/large/pages.c', 'list/large/key_sort.c',
      'packed/large/colony.c', 'packed/large/runs.c',
    ],
  },
  {
    'if': small,
    'near': [
      'base/small/memory.c', 'base/small/storage.c',
      'base/small/struct_fetch.c', 'type/small/named.c', 'type/small/types.c', 'list/small/sort.c',
      'list/small/walk.c', 'manager/small/manager.c', 'list/small/key_sort.c',
      'packed/small/runs.c',
    ],
    'far': ['list/small/links.c'],
    'replaced': [
      'node/chain.c', 'node/handle.c', 'node/small/nodes.c', 'call/call.c', 'list/small/dispatch.c',
      'list/small/lists.c', 'object/end.c', 'object/spawn.c', 'object/small/requests.c',
      'base/small/fail.c', 'base/small/struct.c',
    ],
    'assembly': [
      'base/sm83/bytes.s', 'base/sm83/far.s', 'base/sm83/extra_bank.s', 'base/sm83/fail.s',
      'base/sm83/struct.s', 'node/sm83/chain.s', 'node/sm83/handle.s',
      'node/sm83/nodes.s', 'call/sm83/call.s', 'list/sm83/dispatch.s', 'list/sm83/list_call.s',
      'object/sm83/end.s', 'object/sm83/requests.s', 'object/sm83/spawn.s', 'object/sm83/tags.s',
      'frame/sm83/frame.s', 'frame/sm83/platform.s',
    ],
  },
  {
    'if': get_option('nerves') or not small,
    'near': ['nerve/info.c', 'nerve/nerve.c', 'nerve/sub_state.c'],
    'assembly': ['nerve/sm83/nerve.s'],
  },
  {
    'if': get_option('messages') or not small,
    'near': ['message/deliver.c'],
    'far': ['message/event.c', 'message/message.c'],
    'assembly': ['message/sm83/event.s', 'message/sm83/send.s'],
  },
  {
    'if': get_option('groups') or not small,
    'far': ['group/group.c', 'group/live_actors.c', 'group/member.c'],
  },
  {
    'if': get_option('observer') or not small,
    'near': ['call/observer.c'],
    'assembly': ['call/sm83/observer.s'],
  },
]

foreach part : parts
  if part.get('if', true)
    scene_sources += files(part.get('near', []), part.get('far', []), part.get('replaced', []))
    gb_bank_0 += files(part.get('near', []))
    gb_core_bank += files(part.get('far', []))
    foreach name : part.get('assembly', [])
      gb_assembly += 'core' / name
    endforeach
  endif
endforeach
