core_layout = custom_target(
  input: 'layout.c', output: 'layout.inc', depfile: 'layout.inc.d',
  command: [gb_tool, '--gbdk=' + gbdk, 'equates', '@OUTPUT@', '@INPUT@', gb_args],
)

core_assembly = [
  'bytes', 'call', 'chain', 'dispatch', 'far', 'frame', 'handle', 'list_call', 'nodes', 'platform',
  'remove', 'spawn', 'tags',
]
foreach feature, names : {'nerves': 'nerve', 'messages': ['event', 'send'], 'observer': 'observer'}
  core_assembly += get_option(feature) ? names : []
endforeach

foreach name : core_assembly
  gb_objects += custom_target(
    input: name + '.s', output: 'sm83_@0@.o'.format(name),
    command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@',
              '-I' + meson.current_source_dir(), '-I' + meson.current_build_dir()],
    depends: core_layout, depend_files: 'macros.inc',
  )
endforeach

gb_far = generator(
  gb_tool,
  arguments: ['--gbdk=' + gbdk, 'far', '@OUTPUT0@', '@INPUT@', gb_args, gb_size_args,
              '-bo@0@'.format(get_option('gb_bank'))],
  output: ['@BASENAME@.o', '@BASENAME@_stubs.o'],
  depfile: '@BASENAME@.o.d',
)
gb_objects += gb_far.process(core_far, preserve_path_from: meson.project_source_root() / 'src')
