/* How a Game Boy fades: shared by the real one and the picture in memory, which must agree. */
#ifndef SCN_GAME_BOY_FADE_H
#define SCN_GAME_BOY_FADE_H

#define FADE_QUARTERS(brightness) ((uint8_t)(((brightness) + 32) >> 6))

/* Shifts and masks scale all three channels of a colour at once. */
static uint16_t fade_half(uint16_t color) { return color >> 1 & 0x3DEF; }

static uint16_t fade_color(uint8_t quarters, uint16_t color) {
    if (quarters == 4) return color;
    if (!quarters) return 0;
    color = fade_half(color);
    if (quarters == 2) return color;
    return quarters == 1 ? fade_half(color) : (uint16_t)(fade_half(color) + color);
}

/* A DMG's shades go from 0, white, to 3, black. */
#define FADE_SHADE(shade, quarters) ((shade) >= (quarters) ? 3 : (shade) + 4 - (quarters))

/* Its three palettes at first, as for scn_backend::set_shades. */
#define PLAIN_SHADES                                                                               \
    { 0xE4, 0xE4, 0x1B }

#define FADE_GREYS                                                                                 \
    { 0x7FFF, 0x56B5, 0x294A, 0x0000 }

#endif
