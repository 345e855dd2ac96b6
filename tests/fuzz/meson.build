# Built by Clang with AddressSanitizer, as in `./dev test clang-asan`. For a long run:
#   python3 tests/fuzz/run.py build/clang-asan/tests/fuzz/fuzz_rarc -max_total_time=600
if small or cc.get_id() != 'clang' or not get_option('b_sanitize').contains('address')
  subdir_done()
endif

fuzzed = static_library(
  'fuzzed', scene_sources, 'rows.c', story_sources,
  c_args: '-fsanitize=fuzzer-no-link', include_directories: scene_includes,
)
foreach format : ['yaz0', 'rarc', 'bcsv', 'save']
  target = executable(
    'fuzz_' + format, 'fuzz_@0@.c'.format(format),
    c_args: ['-fsanitize=fuzzer', stage_fixtures_arg], link_args: '-fsanitize=fuzzer',
    link_with: fuzzed, include_directories: scene_includes,
  )
  test('fuzz-' + format, python, args: ['-B', files('run.py'), target, '-seed=1', '-runs=3000'], suite: 'stage')
endforeach
