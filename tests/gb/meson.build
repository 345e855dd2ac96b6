subdir('lifecycle')
if not gb_testing
  subdir_done()
endif

harness_rom = custom_target(
  output: 'harness.gb', command: gb_link + ['-Wm-yc'],
  input: [
    gb_start,
    gb_compile.process('harness_rom.c', extra_args: gb_probe_args),
    gb_compile.process('harness_far.c', extra_args: '-bo2'),
    gb_probe,
  ],
)
test('gb-harness', python, args: [files('test_harness.py'), gb_run, harness_rom], suite: 'gb')
test('gb-third-bank', python, suite: 'gb', timeout: 120,
     args: [files('test_third_bank.py'), gbdk, gb_extra_bank_number.to_string(), gb_start, gb_lib])
subdir('agreement')
