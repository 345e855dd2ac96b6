subdir('growth')

if not is_variable('swarm_dep')
  subdir_done()
endif

# The peers are the user's own. EnTT is only headers, which peers.hpp looks for.
flecs_dep = meson.get_compiler('cpp').find_library('flecs', has_headers: 'flecs.h', required: false)

executable(
  'bench', 'bodies.cpp', 'by_hand.cpp', 'main.cpp', 'movers.cpp', 'objects.cpp', 'packed.cpp',
  'sorts.cpp', 'swarm.cpp',
  dependencies: [swarm_dep, flecs_dep],
  link_depends: swarm_level,
  override_options: ['cpp_std=c++17'],
  # Otherwise a ratio moves by a third with where the linker happens to put a loop.
  cpp_args: ['-falign-functions=64', '-falign-loops=64'] + (flecs_dep.found() ? ['-DHAS_FLECS'] : []),
  build_by_default: false,
)
