# What the tests in the folder above run in Dolphin.
probe_dep = declare_dependency(sources: 'probe.c', link_args: '-Wl,--wrap=GX_CopyDisp')
programs = [
  executable(
    'backend.elf', 'backend.c', '../random_picture.c',
    dependencies: [scene_dep, probe_dep], build_by_default: false,
  ),
]
foreach game : ['quest', 'hop', 'galaxy']
  if is_variable(game + '_console')
    programs += executable(
      game + '-demo.elf', 'demo.c', c_args: '-DGAME_DEMO=@0@_demo'.format(game),
      link_whole: get_variable(game + '_console'), include_directories: demo_includes,
      dependencies: [scene_dep, probe_dep], build_by_default: false,
    )
  endif
endforeach

dols = []
foreach program : programs
  dols += custom_target(input: program, kwargs: as_dol)
endforeach
alias_target('test-programs', dols)
