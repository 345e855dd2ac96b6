usual = files(
  'attach.c', 'events.c', 'slices.c', 'slices_show.c', 'text.c', 'text_show.c', 'tiles.c',
  'tiles_show.c',
)
# A game that uses every feature would fill a Game Boy's third bank, and the core's has room.
rare = files('palettes.c', 'palettes_show.c', 'text_lines.c')
replaced = files('hook.c', 'letters.c', 'slices_layout.c', 'slices_step.c', 'tiles_step.c')

scene_sources += usual + rare + replaced
gb_extra_bank += usual
gb_core_bank += rare
foreach name : ['hook.s', 'letters.s', 'number.s', 'slices.s', 'slices_layout.s', 'text.s', 'tiles.s']
  gb_assembly += 'play/decor/sm83' / name
endforeach
