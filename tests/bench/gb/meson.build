bench_objects = {}
foreach name, arguments : {'types': ['-bo2'], 'game': [], 'cycles': gb_probe_args,
                           'platformer': gb_probe_args, 'level': gb_probe_args + '-bo4'}
  bench_objects += {name: custom_target(
    input: name + '.c', output: name + '.o', depfile: name + '.o.d',
    command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, arguments],
  )}
endforeach

cycles_rom = custom_target(
  input: [gb_start, bench_objects['cycles'], bench_objects['types'], gb_probe, gb_lib],
  output: 'cycles.gb', command: gb_link,
)
platformer_rom = custom_target(
  input: [gb_start, bench_objects['platformer'], bench_objects['level'], gb_probe, gb_lib],
  output: 'platformer.gb', command: gb_link,
)
alias_target('bench-gb-sizes', gb_start, gb_lib, bench_objects['game'], bench_objects['types'])
alias_target('bench-gb-cycles', cycles_rom, platformer_rom, gb_run)

decor_rom = custom_target(
  output: 'decor.gb', command: gb_link,
  input: [gb_start, gb_probe, gb_lib,
          gb_compile.process('decor.c', extra_args: gb_probe_args + (gbdk == '' ? [] : ['-DWITH_GBDK']))],
)
