# A game as GBDK's users build one. SCENE is where libscene is installed.
LCC = $(GBDK_HOME)/bin/lcc
PNG2ASSET = $(GBDK_HOME)/bin/png2asset

game.gb: main.c level.c wood.c hero.c
	$(LCC) -I$(SCENE)/include -autobank -Wb-min=3 -Wi-e -Wm-yt0x19 -Wm-yoA -Wm-yc \
	    -Wl-l$(SCENE)/lib/libscene.lib -o $@ $^

wood.c: wood.png
	$(PNG2ASSET) $< -o $@ -b 255 -map -use_map_attributes -noflip

hero.c: hero.png
	$(PNG2ASSET) $< -o $@ -b 255 -sw 16 -sh 16
