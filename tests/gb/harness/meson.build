# With `gb_testing` true, other folders can use:
#   gb_run                    runs a ROM in mGBA; see the usage in run.c
#   gb_emulator_dep           the same from C, to look at memory and pixels; see emulator.h
#   gb_probe, gb_probe_args   what a ROM links and compiles with to report; see probe.h
gb_testing = gb and testing
if gb_testing
  mgba_dep = cc.find_library('mgba', has_headers: 'mgba/flags.h', required: with_tests)
  gb_testing = mgba_dep.found()
endif
if not gb_testing
  subdir_done()
endif

gb_emulator_dep = declare_dependency(
  link_with: static_library('emulator', 'emulator.c', dependencies: mgba_dep),
  include_directories: '.',
)
gb_run = executable('gb-run', 'run.c', dependencies: gb_emulator_dep)
gb_probe = custom_target(input: gb_compile.process('probe.c'), output: 'probe.lib', command: gb_archive)
gb_probe_args = ['-I' + meson.current_source_dir()]
