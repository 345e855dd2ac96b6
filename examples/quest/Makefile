# Builds quest.gb the way GBDK's users work, with an installed libscene of the small profile:
#
#   make GBDK_HOME=~/gbdk SCENE=/usr/local
#
# The library has ROM banks 1 and 2, the game's code 3, its sprites 4, and its maps the rest.
SCENE ?= /usr/local
SCENE_INCLUDES ?= -I$(SCENE)/include
SCENE_LIB ?= $(SCENE)/lib/libscene.lib
SCENE_PACK ?= $(SCENE)/bin/scene-pack
OUT ?= obj
LCC = $(GBDK_HOME)/bin/lcc
CFLAGS = $(SCENE_INCLUDES) -I$(OUT) -I../common

MAPS = $(wildcard assets/*.tmx)
CODE = demo.c $(filter-out main_%,$(wildcard *.c))
DATA = sprites.c maps.c $(MAPS:assets/%.tmx=maps_%.c)
HEADERS = $(wildcard *.h) demo.inc $(OUT)/maps.h $(OUT)/sprites.h
vpath demo.c ../common

$(OUT)/quest.gb: $(addprefix $(OUT)/,main_gbdk.o $(CODE:.c=.o) $(DATA:.c=.o)) $(SCENE_LIB)
	$(LCC) -Wi-e -Wm-yt0x19 -Wm-yoA -Wm-yc -Wm-ynQUEST -Wl-j -Wl-l$(SCENE_LIB) -o $@ \
	    $(filter %.o,$^)

$(OUT)/main_gbdk.o: main_gbdk.c $(HEADERS)
	$(LCC) $(CFLAGS) -c -o $@ $<

$(CODE:%.c=$(OUT)/%.o): $(OUT)/%.o: %.c $(HEADERS)
	$(LCC) $(CFLAGS) -Wf-bo3 -c -o $@ $<

$(DATA:%.c=$(OUT)/%.o): $(OUT)/%.o: $(OUT)/maps.h $(OUT)/sprites.h
	$(LCC) $(CFLAGS) -c -o $@ $(OUT)/$*.c

$(OUT)/maps.h: $(MAPS) assets/tiles.tsx assets/tiles.png | $(OUT)
	$(SCENE_PACK) map $(MAPS) -o $(OUT)/maps.c --split --bank 5

$(OUT)/sprites.h: $(wildcard assets/sprites/*.png) | $(OUT)
	$(SCENE_PACK) sprites $^ -o $(OUT)/sprites.c --tall --bank 4

$(OUT):
	mkdir -p $@
