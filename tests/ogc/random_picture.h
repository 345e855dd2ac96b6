/* A different tile picture for each seed, drawn through a backend's table. */
#ifndef RANDOM_PICTURE_H
#define RANDOM_PICTURE_H

#include <scene/backend.h>

/* Bits 0 to 2 of the seed turn on tall sprites, the window, and sprites behind the map. */
void draw_random_picture(const scn_backend *backend, uint32_t seed);

#endif
