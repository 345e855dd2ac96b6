/* The tile picture on the real hardware. */
#include "gbdk.h"

#include "../game_boy_fade.h"
#include <string.h>

#define CARTRIDGE_WANTS_COLOR (*(const uint8_t *)0x143 & 0x80)

scn_bool scn__gbdk_in_color;
struct scn__gbdk_registers scn__gbdk_registers;
struct scn__gbdk_run scn__gbdk_run;

static uint16_t gbdk_colors[16][4]; /* the map's palettes, then the sprites', before any fade */
static uint8_t gbdk_shades[3], gbdk_quarters;
static scn_cells gbdk_cells; /* SDCC reads a static much faster than through a pointer */

static void gbdk_write_palette(uint8_t palette) {
    static uint16_t faded[4];
    memcpy(faded, gbdk_colors[palette], sizeof faded);
    faded[0] = fade_color(gbdk_quarters, faded[0]);
    faded[1] = fade_color(gbdk_quarters, faded[1]);
    faded[2] = fade_color(gbdk_quarters, faded[2]);
    faded[3] = fade_color(gbdk_quarters, faded[3]);
    if (palette < 8)
        set_bkg_palette(palette, 1, faded);
    else
        set_sprite_palette(palette - 8, 1, faded);
}

/* Each quarter of darkness takes all four colours a shade towards black, where they stay. */
static uint8_t gbdk_fade_shades(uint8_t shades) {
    for (uint8_t quarters = gbdk_quarters; quarters != 4; quarters++)
        shades += (uint8_t) ~(shades & shades >> 1) & 0x55;
    return shades;
}

static void gbdk_write_shades(void) {
    scn__gbdk_registers.map_shades = gbdk_fade_shades(gbdk_shades[0]);
    scn__gbdk_registers.sprite_shades = gbdk_fade_shades(gbdk_shades[1]);
    scn__gbdk_registers.inverted_shades = gbdk_fade_shades(gbdk_shades[2]);
}

void scn__gbdk_set_shades(void *user, const uint8_t *shades) {
    static const uint8_t plain[] = PLAIN_SHADES;
    (void)user;
    memcpy(gbdk_shades, shades ? shades : plain, sizeof gbdk_shades);
    gbdk_write_shades();
}

void scn__gbdk_set_brightness(void *user, uint8_t brightness) {
    uint8_t quarters = FADE_QUARTERS(brightness);
    (void)user;
    if (quarters == gbdk_quarters) return;
    gbdk_quarters = quarters;
    gbdk_write_shades();
    if (scn__gbdk_in_color)
        for (uint8_t i = 0; i < 16; i++) gbdk_write_palette(i);
}

/* A long write holds up the registers, but what it loads in the dark must not be seen. */
static void gbdk_begin_long_write(void) {
    if (!gbdk_quarters) BGP_REG = OBP0_REG = OBP1_REG = scn__gbdk_registers.map_shades;
    scn__gbdk_flush_strips();
}

void scn__gbdk_load_palettes(void *user, uint8_t layer, uint8_t first, uint8_t count,
                             const uint16_t *colors, uint8_t bank) {
    (void)user;
    if (!scn__gbdk_in_color || !count) return;
    if (layer == SCN_LAYER_SPRITES) first += 8;
    scn__gbdk_run.bank = bank;
    scn__gbdk_run.count = count * sizeof *gbdk_colors;
    scn__gbdk_copy_row((uint8_t *)gbdk_colors[first], (const uint8_t *)colors);
    while (count--) gbdk_write_palette(first++);
}

void scn__gbdk_load_tiles(void *user, uint8_t layer, uint16_t first, uint16_t count,
                          const uint8_t *tiles, uint8_t bank) {
    (void)user;
    gbdk_begin_long_write();
    scn__gbdk_run.bank = bank;
    scn__gbdk_run.count = 16;
    for (; count && (first < 256 || scn__gbdk_in_color); count--, first++, tiles += 16) {
        uint8_t tile = (uint8_t)first;
        uint8_t *base = layer != SCN_LAYER_SPRITES && tile < 128 ? _VRAM9000 : _VRAM8000;
        VBK_REG = first >> 8;
        scn__gbdk_copy_row(base + tile * 16, tiles);
    }
    VBK_REG = VBK_TILES;
}

static void gbdk_write_columns(uint8_t *line, const uint8_t *from) {
    uint8_t column = gbdk_cells.column, left = gbdk_cells.width;
    scn__gbdk_run.count = gbdk_cells.height;
    do {
        scn__gbdk_copy_column(line + (column++ & 31), from);
        if (scn__gbdk_run.step) from++;
    } while (--left);
}

static void gbdk_write_row(uint8_t *line, const uint8_t *from) {
    uint8_t before_wrap = 32 - gbdk_cells.column;
    if (before_wrap < gbdk_cells.width) {
        scn__gbdk_run.count = gbdk_cells.width - before_wrap;
        scn__gbdk_copy_row(line, from + before_wrap);
        scn__gbdk_run.count = before_wrap;
    } else {
        scn__gbdk_run.count = gbdk_cells.width;
    }
    scn__gbdk_copy_row(line + gbdk_cells.column, from);
}

static void gbdk_write_plane(const uint8_t *from) {
    static const uint8_t zero = 0;
    uint8_t *line = (gbdk_cells.layer == SCN_LAYER_MAP ? _SCRN0 : _SCRN1) + gbdk_cells.row * 32;
    if (!from) {
        scn__gbdk_run.bank = CURRENT_BANK;
        scn__gbdk_run.step = 0;
        gbdk_write_columns(line, &zero);
        return;
    }
    scn__gbdk_run.bank = gbdk_cells.bank;
    scn__gbdk_run.step = (uint8_t)gbdk_cells.stride;
    if (gbdk_cells.height > gbdk_cells.width) {
        gbdk_write_columns(line, from);
        return;
    }
    for (uint8_t left = gbdk_cells.height;; from += scn__gbdk_run.step) {
        gbdk_write_row(line, from);
        if (!--left) return;
        line += 32;
        if (!((uint16_t)line & 0x3FF)) line -= 0x400;
    }
}

void scn__gbdk_write_block(void *user, const scn_cells *cells) {
    (void)user;
    gbdk_begin_long_write();
    gbdk_cells = *cells;
    gbdk_write_plane(gbdk_cells.tiles);
    if (!scn__gbdk_in_color) return;
    VBK_REG = VBK_ATTRIBUTES;
    gbdk_write_plane(gbdk_cells.attributes);
    VBK_REG = VBK_TILES;
}

void scn__gbdk_scroll(void *user, uint8_t x, uint8_t y) {
    (void)user;
    scn__gbdk_registers.scroll_x = x;
    scn__gbdk_registers.scroll_y = y;
}

/* Asked for just its last column, a DMG shows the window across the whole screen. It may also put
 * a stray pixel where a window that is off would start, so a hidden one goes below the screen. */
void scn__gbdk_place_window(void *user, uint8_t x, uint8_t y) {
    uint8_t past_last_x = scn__gbdk_in_color ? SCN_SCREEN_WIDTH : SCN_SCREEN_WIDTH - 1;
    (void)user;
    if (x < past_last_x && y < SCN_SCREEN_HEIGHT) {
        scn__gbdk_registers.control |= LCDCF_WINON;
        scn__gbdk_registers.window_x = x + DEVICE_WINDOW_PX_OFFSET_X;
        scn__gbdk_registers.window_y = y;
    } else {
        scn__gbdk_registers.control &= ~LCDCF_WINON;
        scn__gbdk_registers.window_y = SCN_SCREEN_HEIGHT;
    }
}

void scn__gbdk_draw_sprites(void *user, scn_count count, scn_bool tall) {
    static uint8_t shown;
    (void)user;
    if (tall)
        scn__gbdk_registers.control |= LCDCF_OBJ16;
    else
        scn__gbdk_registers.control &= ~LCDCF_OBJ16;
    if (count == shown) return;
    if (count < shown) hide_sprites_range(count, shown);
    shown = count;
}

static void gbdk_clear_video(void) { memset(_VRAM8000, 0, 0x2000); }

void scn__gbdk_reset(void) {
    static const uint16_t greys[4] = FADE_GREYS;
    DISPLAY_OFF;
    /* Any other cartridge has a Color act as a DMG, though _cpu still names it. */
    scn__gbdk_in_color = _cpu == CGB_TYPE && CARTRIDGE_WANTS_COLOR;
    if (scn__gbdk_in_color) {
        cpu_fast();
        VBK_REG = VBK_ATTRIBUTES;
        gbdk_clear_video();
        VBK_REG = VBK_TILES;
    }
    gbdk_clear_video();
    hide_sprites_range(0, MAX_HARDWARE_SPRITES);
    for (uint8_t i = 0; i < 16; i++) memcpy(gbdk_colors[i], greys, sizeof greys);
    scn__gbdk_set_shades(NULL, NULL);
    scn__gbdk_set_brightness(NULL, 255);
    scn__gbdk_registers.control = LCDCF_ON | LCDCF_WIN9C00 | LCDCF_OBJON | LCDCF_BGON;
    scn__gbdk_registers.window_y = SCN_SCREEN_HEIGHT;
    CRITICAL { add_VBL(scn__gbdk_vertical_blank); }
    LCDC_REG = scn__gbdk_registers.control;
}
