# `make` builds build/game for the desktop, and `make gb` builds build/game.gb. See README.md.
CODE = $(filter-out main_%,$(wildcard *.c))
MAPS = $(wildcard assets/*.tmx)
SHEETS = $(wildcard assets/sprites/*.png)
DATA = build/maps.c build/sprites.c
HEADERS = $(wildcard *.h)

CFLAGS ?= -O2 -g -Wall -Wextra
SCENE_PACK ?= $(firstword $(wildcard $(SCENE_GB:%=%/bin/scene-pack)) scene-pack)
LCC = $(GBDK_HOME)/bin/lcc -I$(SCENE_GB)/include -Ibuild
# The library has ROM banks 0 to 3, the game's code has this one, and its data those after it.
GAME_BANK = 4

build/game: main_desktop.c $(CODE) $(DATA) $(HEADERS)
	$(CC) $(CFLAGS) -Ibuild -o $@ $(filter %.c,$^) $$(pkg-config --cflags --libs scene-sdl2)

gb: build/game.gb

build/game.gb: main_gbdk.c $(CODE:%.c=build/%.o) $(DATA) $(HEADERS) $(SCENE_GB)/lib/libscene.lib
	$(LCC) -DGAME_BANK=$(GAME_BANK) -autobank -Wb-min=$(GAME_BANK) -Wi-e -Wm-yt0x19 -Wm-yoA -Wm-yc \
	    -Wl-l$(SCENE_GB)/lib/libscene.lib -o $@ $(filter %.c %.o,$^)

build/%.o: %.c $(DATA) $(HEADERS)
	$(LCC) -Wf-bo$(GAME_BANK) -c -o $@ $<

# These also depend on their folder, so that make notices a file that was added or removed.
build/maps.c: $(MAPS) assets | build
	$(SCENE_PACK) map $(MAPS) -o $@ --bank auto --depfile build/maps.d

build/sprites.c: $(SHEETS) assets/sprites | build
	$(SCENE_PACK) sprites $(SHEETS) -o $@ --bank auto

build:
	mkdir $@

clean:
	rm -rf build

ifneq ($(filter %gb,$(MAKECMDGOALS)),)
$(foreach name,GBDK_HOME SCENE_GB,$(if $($(name)),,$(error Set $(name), as README.md says)))
endif

.PHONY: gb clean
-include build/maps.d
