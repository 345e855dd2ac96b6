on_consoles = ['common', 'quest', 'hop', 'galaxy']
in_browsers = ['common', 'quest', 'hop', 'web']
foreach example : ['hello', 'common', 'quest', 'hop', 'galaxy', 'swarm', 'stage-info', 'embed', 'tutorial',
                   'recipes', 'web']
  if (not console or example in on_consoles) and (not wasm or example in in_browsers)
    subdir(example)
  endif
endforeach
