/* All that a platform must draw. One file for each platform defines these three functions. The
 * rest (camera, lighting, back faces, shapes and text) is portable, and lies above, in draw.h. */
#ifndef GALAXY_GFX_H
#define GALAXY_GFX_H

#include "vec.h"

#include <stdint.h>

/* Rectangles are measured on a grid of this size that covers the picture, from its top left. */
enum { GFX_WIDTH = 320, GFX_HEIGHT = 240 };

/* The lens: GFX_FOCAL is 1 / tan(GFX_FOV_DEGREES / 2), and the angle is the vertical one. */
#define GFX_FOV_DEGREES 50.0F
#define GFX_FOCAL 2.1445069F
#define GFX_NEAR 0.5F
#define GFX_FAR 500.0F

typedef uint32_t color; /* 0xRRGGBB */
enum { OPAQUE = 255 };

/* Starts a picture: fills it with a gradient, and sets every pixel's depth to the farthest. */
void gfx_clear(color top, color bottom);

/* Draws a triangle of either winding, given in view space: x to the right, y up, and the eye at
 * the origin, looking along -z. It tests depth, and writes it if `alpha` is OPAQUE. */
void gfx_triangle(const vec corners[3], color fill, uint8_t alpha);

/* Blends a rectangle over the picture. It neither tests depth nor writes it. */
void gfx_rect(int x, int y, int width, int height, color fill, uint8_t alpha);

#endif
