foreach example : ['hello', 'common', 'quest', 'galaxy', 'stage-info', 'embed', 'tutorial']
  if fs.exists(example / 'meson.build')
    subdir(example)
  endif
endforeach
