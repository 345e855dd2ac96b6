# The Game Boy build. With `gb` true, other folders make a ROM like this:
#
#   custom_target(
#     output: 'game.gb', command: gb_link + ['-Wm-yc'], build_by_default: true,
#     input: [gb_start, gb_compile.process('main.c', 'fast.s'),
#             gb_compile.process('level.c', extra_args: '-bo2'), gb_lib],
#   )
#
# extra_args go to sdcc, and -boN puts a file in bank N. Options after gb_link go to GBDK's lcc;
# without GBDK, only the -Wm- ones count.
gbdk = get_option('gbdk')
with_gb = get_option('gb').require(small, error_message: 'The Game Boy needs -Dprofile=small')
gb = find_program(gbdk == '' ? 'sdcc' : gbdk / 'bin/lcc', native: true, required: with_gb).found()
if not gb
  subdir_done()
endif

gb_tool = find_program('build.py')
# The library's third bank follows the other two, unless they are the last that it can map.
gb_extra_bank_number = get_option('gb_bank') + (get_option('gb_bank') == 254 ? -1 : 2)
gb_args = [
  '--std-sdcc99', '-DSCN_GB_BANK=@0@'.format(get_option('gb_bank')),
  '-DSCN_GB_EXTRA_BANK=@0@'.format(gb_extra_bank_number),
  '-I' + meson.project_source_root() / 'include', '-I' + meson.project_build_root() / 'include',
  '--disable-warning', '218', # The optimiser cannot size a line of assembly, and plays safe.
  '--disable-warning', '110', # SDCC 4.5 gives it for plain code, such as a byte divided by 2.
]
if get_option('werror')
  gb_args += '--Werror'
endif
# For the library itself: 5% smaller, and three times as slow to compile.
gb_size_args = get_option('optimization') == '0' ? [] : ['--opt-code-size', '--max-allocs-per-node30000']
gb_compile = generator(
  gb_tool,
  arguments: ['--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@', gb_args, '@EXTRA_ARGS@'],
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.o.d',
)
gb_archive = [gb_tool, '--gbdk=' + gbdk, 'archive', '@OUTPUT@', '@INPUT@']
gb_library = [gb_tool, '--gbdk=' + gbdk, 'library', '@OUTPUT@', gb_extra_bank_number.to_string(),
              '@INPUT@']
gb_link = [gb_tool, '--gbdk=' + gbdk, 'link', '@OUTPUT@', '@INPUT@']

# GBDK brings its own start-up code.
gb_start = gbdk != '' ? [] : custom_target(
  input: 'start.s', output: 'start.o', command: [gb_tool, 'compile', '@OUTPUT@', '@INPUT@'],
)
