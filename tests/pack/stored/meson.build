# What scene-pack 1.0 wrote from ../sources. Later releases must still open it, so it never changes.
test(
  'pack-stored',
  executable('test-pack-stored', pack_test, 'levels.c', 'actors.c', dependencies: [scene_dep, cmocka_dep]),
  args: meson.current_source_dir() / 'StageData',
)
