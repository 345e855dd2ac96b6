executable(
  'bench', 'contacts.cpp', 'main.cpp', 'movers.cpp',
  dependencies: scene_dep,
  override_options: ['cpp_std=c++17'],
  build_by_default: false,
)
