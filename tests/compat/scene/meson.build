# This build's options, in the config.h of 1.0.
frozen_config = configuration_data()
frozen_config.merge_from(config)
frozen_config.merge_from(configuration_data({'MAJOR': 1, 'MINOR': 0, 'PATCH': 0}))
frozen_config_h = configure_file(
  input: '../1.0/include/scene/config.h.in', output: 'config.h', configuration: frozen_config,
)
