play_layout = custom_target(
  input: 'layout.c', output: 'play_layout.inc', depfile: 'play_layout.inc.d',
  command: [gb_tool, '--gbdk=' + gbdk, 'equates', '@OUTPUT@', '@INPUT@', gb_args],
)

foreach name : [
  'automatic', 'body', 'camera', 'contact', 'entry', 'moment', 'move', 'paint', 'search', 'sprite',
]
  gb_objects += custom_target(
    input: name + '.s', output: 'play_@0@.o'.format(name),
    command: [gb_tool, '--gbdk=' + gbdk, 'compile', '@OUTPUT@', '@INPUT@',
              '-I' + meson.current_source_dir(), '-I' + meson.current_build_dir(),
              '-I' + meson.current_source_dir() / '../../core/sm83',
              '-I' + meson.current_build_dir() / '../../core/sm83'],
    depends: [core_layout, play_layout], depend_files: ['play.inc', '../../core/sm83/macros.inc'],
  )
endforeach

# The module fills most of a bank, so it has the one after the core's.
gb_play_args = ['-bo@0@'.format(get_option('gb_bank') + 1), '--opt-code-size']
gb_objects += gb_compile.process(
  play_sources, preserve_path_from: meson.project_source_root() / 'src', extra_args: gb_play_args,
)
gb_objects += gb_far.process(play_far, preserve_path_from: meson.project_source_root() / 'src')
