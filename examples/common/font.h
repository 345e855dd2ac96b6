/* Capitals, digits and a few signs, for the games that draw for themselves. */
#ifndef FONT_H
#define FONT_H

#include <stdint.h>

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, GLYPH_ADVANCE = 6, GLYPH_COUNT = 'Z' + 1 };

/* One byte for each row, whose bit 4 is the leftmost square. */
extern const uint8_t glyphs[GLYPH_COUNT][GLYPH_HEIGHT];

#endif
