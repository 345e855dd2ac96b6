on_consoles = ['common', 'quest', 'hop', 'galaxy']
foreach example : ['hello', 'common', 'quest', 'hop', 'galaxy', 'swarm', 'stage-info', 'embed', 'tutorial',
                   'recipes', 'web']
  if not console or example in on_consoles
    subdir(example)
  endif
endforeach
