executable(
  'bench', 'contacts.cpp', 'main.cpp', 'movers.cpp',
  dependencies: scene_dep,
  override_options: ['cpp_std=c++17'],
  # Otherwise a ratio moves by a third with where the linker happens to put a loop.
  cpp_args: ['-falign-functions=64', '-falign-loops=64'],
  build_by_default: false,
)
