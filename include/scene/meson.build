version = meson.project_version().split('.')
config = configuration_data({'MAJOR': version[0], 'MINOR': version[1], 'PATCH': version[2]})
config.set10('SMALL', small)
foreach feature : ['nerves', 'messages', 'groups', 'names', 'observer', 'anim_lists']
  config.set10(feature.to_upper(), get_option(feature) or not small)
endforeach
foreach capacity : ['max_objects', 'max_scenes', 'max_types', 'max_queued', 'max_members',
                    'max_contacts', 'max_overrides', 'object_data', 'scene_data',
                    'max_text_lines', 'max_stream_rows']
  config.set(capacity.to_upper(), get_option(capacity))
endforeach

config_h = configure_file(
  input: 'config.h.in', output: 'config.h', configuration: config,
  install_dir: get_option('includedir') / 'scene',
)
install_subdir(
  meson.current_source_dir(), install_dir: get_option('includedir'),
  exclude_files: ['meson.build', 'config.h.in'],
)
