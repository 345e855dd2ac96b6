/* Lit triangles, shapes and text, drawn through gfx.h. Like a graphics API, it keeps one current
 * view and light. */
#ifndef GALAXY_DRAW_H
#define GALAXY_DRAW_H

#include "draw/gfx.h"

#include <stdbool.h>

enum { BLACK = 0x000000, WHITE = 0xFFFFFF, GOLD = 0xFFD23C, GREY = 0x8890B0, RED = 0xFF5058 };

enum shape { SHAPE_BALL, SHAPE_BEAD, SHAPE_CONE, SHAPE_DRUM, SHAPE_RING, SHAPE_STAR };

void draw_set_view(vec eye, vec target, vec up);
/* `ambient` and `sun` hold red, green and blue, where 1 shows a colour as it is. The sun stands
 * over the viewer's shoulder, since a round world has no side that may stay dark. */
void draw_set_light(vec ambient, vec sun);
/* Whether any of a sphere may be in view. */
bool draw_sees(vec centre, float radius);

/* A lit triangle, seen from the side where its corners run counter-clockwise. */
void draw_triangle(const vec corners[3], color fill);
/* A lit shape, which fills -1 to 1 on each axis of `frame`, and is round about its `up`. */
void draw_shape(enum shape shape, const pose *frame, color fill);
/* draw_shape() for pose_part(). */
void draw_part(enum shape shape, const pose *whole, vec offset, vec scale, color fill);
/* An unlit disc that faces along the unit `normal`. */
void draw_disc(vec centre, vec normal, float radius, color fill, uint8_t alpha);
/* An unlit diamond that faces the viewer. */
void draw_spark(vec centre, float radius, color fill);
/* Clears the picture to a night sky, as the current view sees it. */
void draw_sky(void);

/* Text with a shadow. A letter takes 6 by 7 squares of `size`, and is shown as a capital. `*` is a
 * star, `@` a coin and `&` a heart. */
void draw_text(int x, int y, int size, color fill, const char *text);
void draw_text_centred(int y, int size, color fill, const char *text);
/* Darkens the whole picture, from 0 (not at all) to 1 (black). */
void draw_fade(float amount);

#endif
