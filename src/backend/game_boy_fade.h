/* How a Game Boy fades: shared by the real one and the picture in memory, which must agree. */
#ifndef SCN_GAME_BOY_FADE_H
#define SCN_GAME_BOY_FADE_H

#define FADE_QUARTERS(brightness) ((uint8_t)(((brightness) + 32) >> 6))

/* Shifts and masks scale all three channels of a colour at once. */
#define FADE_HALF(color) ((uint16_t)((color) >> 1 & 0x3DEF))
#define FADE_COLOR(color, quarters)                                                                \
    ((quarters)&4 ? (color)                                                                        \
                  : (uint16_t)(((quarters)&2 ? FADE_HALF(color) : 0) +                             \
                               ((quarters)&1 ? FADE_HALF(FADE_HALF(color)) : 0)))

/* A DMG's shades go from 0, white, to 3, black. */
#define FADE_SHADE(shade, quarters) ((shade) >= (quarters) ? 3 : (shade) + 4 - (quarters))

#define FADE_GREYS                                                                                 \
    { 0x7FFF, 0x56B5, 0x294A, 0x0000 }

#endif
