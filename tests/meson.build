# A test in the suite 'once' gives the same result with any compiler, so CI runs it in one build.
foreach folder : ['gb', 'core', 'debug', 'play', 'stage', 'sizes', 'fuzz', 'pack', 'sdl2',
                  'ogc', 'quest', 'bench', 'link']
  subdir(folder)
endforeach
