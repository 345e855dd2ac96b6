/* gfx.h in software: the picture for the desktop's window and its screenshots. */
#ifndef GALAXY_GFX_SOFT_H
#define GALAXY_GFX_SOFT_H

#include "draw/gfx.h"

enum { SOFT_ZOOM = 2, SOFT_WIDTH = GFX_WIDTH * SOFT_ZOOM, SOFT_HEIGHT = GFX_HEIGHT * SOFT_ZOOM };

/* 0xAARRGGBB, top row first. */
extern uint32_t soft_pixels[SOFT_WIDTH * SOFT_HEIGHT];

#endif
