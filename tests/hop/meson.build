if not get_variable('hop_built', false)
  if with_examples.allowed()
    test('hop', skip, args: 'Python lacks Pillow', suite: 'once')
  endif
  subdir_done()
endif

# Every platform and profile must print this one file, hash and all.
hop_log = files('demo.txt')
test('hop-demo', expect, args: [hop_log, hop, '--demo'])
