# The GameCube and Wii builds. With `console` true, other folders make a DOL like this:
#
#   custom_target(input: executable('game.elf', ...), kwargs: as_dol)
if not console
  subdir_done()
endif

assert(not small, 'GameCube and Wii need -Dprofile=large')
assert(cc.has_header_symbol('gccore.h', 'SYS_MainLoop'), 'libscene needs libogc 3.0 or later')
as_dol = {'output': '@BASENAME@.dol', 'command': [find_program('elf2dol'), '@INPUT@', '@OUTPUT@']}
