# A game's Makefile, on devkitPro's own rules. CONSOLE is gamecube or wii.
.SUFFIXES:
include $(DEVKITPPC)/$(CONSOLE)_rules

LIBDIRS := $(PORTLIBS)
LIBS := -lscene $(if $(filter wii,$(CONSOLE)),-lwiiuse -lbte) -logc -lm

CFLAGS = -g -O2 -Wall $(MACHDEP) $(LIBDIRS:%=-I%/include) -I$(LIBOGC_INC)
LDFLAGS = -g $(MACHDEP)
LIBPATHS = -L$(LIBOGC_LIB) $(LIBDIRS:%=-L%/lib)
LD := $(CC)
DEPSDIR := .

game.dol: game.elf
game.elf: own_video.o
