/* The game's own renderer, which stands for a host engine's. Colours are 0xRRGGBB. */
#ifndef PICTURE_H
#define PICTURE_H

#include "swarm.h"

/* Each enemy has two poses. */
enum { SPRITE_HERO, SPRITE_SHOT, SPRITE_GEM, SPRITE_BAT, SPRITE_BEETLE = SPRITE_BAT + 2 };

extern uint32_t picture[VIEW_HEIGHT * VIEW_WIDTH];

/* In the world. draw_ground() comes first, and takes the camera's place for the others. */
void draw_ground(scn_manager *m);
scn_bool is_in_view(scn_point at);
void draw_sprite(unsigned sprite, scn_point at, int size); /* on the middle of a square body */
void draw_glow(scn_point centre, int radius, uint32_t light);

/* On the screen, in pixels. */
void draw_rect(int x, int y, int width, int height, uint32_t color);
void draw_text(int y, int size, const char *text); /* centred */
void dim_picture(void);

#endif
