banks = ['2', '3', '4']
in_each_bank = files('calls.c', 'types.c')

libraries = []
objects = [
  gb_compile.process('main.c', extra_args: gb_probe_args),
  gb_compile.process('round.c', extra_args: '-bo2'),
]
foreach bank : banks
  libraries += static_library(
    'agreement-' + bank, in_each_bank, c_args: '-DBANK=' + bank, dependencies: scene_dep,
  )
  foreach name : ['calls', 'types']
    object = name + bank + '.o'
    objects += custom_target(
      input: name + '.c', output: object, depfile: object + '.d',
      command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args,
                '--max-allocs-per-node100', '-DBANK=' + bank, '-bo' + bank],
    )
  endforeach
endforeach

program = executable(
  'agreement', 'main.c', 'round.c', link_with: libraries, dependencies: scene_dep,
)
rom = custom_target(
  input: [gb_start, objects, gb_probe, gb_lib], output: 'agreement.gb', command: gb_link,
)
test(
  'gb-agreement', python, args: [files('compare.py'), program, gb_run, rom],
  suite: 'gb', timeout: 120,
)
alias_target('gb-agreement', program, gb_run, rom)
