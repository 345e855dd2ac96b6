usual = files(
  'attach.c', 'events.c', 'palettes.c', 'slices.c', 'slices_layout.c', 'slices_show.c', 'text.c',
  'text_lines.c', 'text_show.c', 'tiles.c', 'tiles_show.c',
)
scene_sources += usual + files('hook.c', 'letters.c', 'slices_step.c', 'tiles_step.c')
gb_extra_bank += usual
foreach name : ['hook.s', 'letters.s', 'slices.s', 'text.s', 'tiles.s']
  gb_assembly += 'play/decor/sm83' / name
endforeach
