types_object = custom_target(
  input: 'types.c', output: 'types.o', depfile: 'types.o.d',
  command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, '-bo2'],
)
custom_target(
  input: [gb_start, gb_compile.process('cycles.c', extra_args: gb_probe_args), types_object, gb_probe, gb_lib],
  output: 'cycles.gb', command: gb_link,
)
