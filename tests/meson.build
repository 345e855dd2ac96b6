# From here on, a program that uses CMocka gets the harness with it.
cmocka_dep = declare_dependency(
  link_with: static_library('harness', 'harness.c', dependencies: cmocka_dep),
  dependencies: cmocka_dep,
)

# A test in the suite 'once' gives the same result with any compiler, so CI runs it in one build.
foreach folder : ['gb', 'core', 'faults', 'debug', 'play', 'stage', 'sizes', 'compat', 'random', 'save', 'fuzz',
                  'crowd', 'pack', 'sdl2', 'ogc', 'quest', 'hop', 'backend', 'bench', 'link', 'starter']
  subdir(folder)
endforeach
