# What the tests in the folder above run in Dolphin.
probe_dep = declare_dependency(sources: 'probe.c', link_args: '-Wl,--wrap=GX_CopyDisp')
programs = [
  executable(
    'backend.elf', 'backend.c', '../random_picture.c',
    dependencies: [scene_dep, probe_dep], build_by_default: false,
  ),
]

dols = []
foreach program : programs
  dols += custom_target(input: program, kwargs: as_dol)
endforeach
alias_target('test-programs', dols)
