#include "picture.h"

#include "../game_boy_fade.h"
#include <scene/tileset.h>
#include <string.h>

enum { GAME_BOY_PARTS = 40, GAME_BOY_PARTS_ON_A_LINE = 10 };

static const uint16_t picture_greys[4] = FADE_GREYS;

/* A pixel of a layer before its palette is applied. */
typedef struct picture_dot {
    uint8_t color, attributes;
} picture_dot;

static unsigned picture_tile_place(uint8_t layer, uint8_t tile) {
    return layer != SCN_LAYER_SPRITES && tile < 128 ? tile + 256U : tile;
}

static void picture_load_tiles(void *user, uint8_t layer, uint16_t first, uint16_t count,
                               const uint8_t *tiles, uint8_t bank) {
    scn__picture *picture = user;
    (void)bank;
    for (size_t i = 0; i < count; i++) {
        size_t tile = first + i;
        memcpy(picture->tiles[tile >> 8 & 1][picture_tile_place(layer, (uint8_t)tile)],
               tiles + i * 16, 16);
    }
}

static void picture_load_palettes(void *user, uint8_t layer, uint8_t first, uint8_t count,
                                  const uint16_t *colors, uint8_t bank) {
    scn__picture *picture = user;
    (void)bank;
    for (size_t i = 0; i < count; i++)
        memcpy(picture->palettes[layer == SCN_LAYER_SPRITES][(first + i) & 7], colors + i * 4,
               sizeof picture_greys);
}

static void picture_write_cells(void *user, const scn_cells *cells) {
    scn__picture *picture = user;
    for (size_t y = 0; y < cells->height; y++) {
        for (size_t x = 0; x < cells->width; x++) {
            size_t from = y * cells->stride + x;
            size_t row = (cells->row + y) & 31, column = (cells->column + x) & 31;
            picture->cells[cells->layer][row][column] = cells->tiles ? cells->tiles[from] : 0;
            picture->attributes[cells->layer][row][column] =
                cells->attributes ? cells->attributes[from] : 0;
        }
    }
}

static void picture_scroll(void *user, uint8_t x, uint8_t y) {
    scn__picture *picture = user;
    picture->scroll_x = x;
    picture->scroll_y = y;
}

static void picture_place_window(void *user, uint8_t x, uint8_t y) {
    scn__picture *picture = user;
    picture->window_x = x;
    picture->window_y = y;
}

static void picture_draw_sprites(void *user, scn_count count, scn_bool tall) {
    scn__picture *picture = user;
    picture->part_count = count;
    picture->part_height = tall ? 16 : 8;
}

static void picture_set_brightness(void *user, uint8_t brightness) {
    ((scn__picture *)user)->brightness = brightness;
}

static void picture_split_screen(void *user, const scn_slice *slices) {
    scn__picture *picture = user;
    memset(picture->slices, 0, sizeof picture->slices);
    for (size_t i = 0; slices && i < SCN_MAX_SLICES; i++) {
        picture->slices[i] = slices[i];
        if (slices[i].end >= SCN_SCREEN_HEIGHT) break;
    }
}

static void picture_set_shades(void *user, const uint8_t *shades) {
    static const uint8_t plain[] = PLAIN_SHADES;
    memcpy(((scn__picture *)user)->shades, shades ? shades : plain, sizeof plain);
}

void scn__picture_attach(scn__picture *picture, uint8_t model, scn_backend *backend) {
    picture->model = model;
    picture->brightness = 255;
    picture->window_y = SCN_SCREEN_HEIGHT;
    picture_set_shades(picture, NULL);
    for (uint8_t i = 0; i < 8; i++) {
        picture_load_palettes(picture, SCN_LAYER_MAP, i, 1, picture_greys, 0);
        picture_load_palettes(picture, SCN_LAYER_SPRITES, i, 1, picture_greys, 0);
    }
    backend->picture_user = picture;
    backend->parts = picture->parts;
    backend->part_capacity = model == SCN_MODEL_DESKTOP ? PICTURE_MAX_PARTS : GAME_BOY_PARTS;
    backend->load_tiles = picture_load_tiles;
    backend->load_palettes = picture_load_palettes;
    backend->write_cells = picture_write_cells;
    backend->scroll = picture_scroll;
    backend->place_window = picture_place_window;
    backend->draw_sprites = picture_draw_sprites;
    backend->set_brightness = picture_set_brightness;
    backend->split_screen = picture_split_screen;
    backend->set_shades = picture_set_shades;
}

/* The colour at (x, y) of a tile, or with a height of 16 of it and the next. */
static uint8_t picture_tile_color(const scn__picture *picture, unsigned place, uint8_t attributes,
                                  unsigned x, unsigned y, unsigned height) {
    int high = (attributes & SCN_ATTR_HIGH_TILE) && picture->model != SCN_MODEL_DMG;
    size_t row = attributes & SCN_ATTR_FLIP_Y ? height - 1 - y : y;
    unsigned bit = attributes & SCN_ATTR_FLIP_X ? x : 7 - x;
    const uint8_t *planes = &picture->tiles[high][place + row / 8][row % 8 * 2];
    return (uint8_t)((planes[0] >> bit & 1) | (planes[1] >> bit & 1) << 1);
}

scn_slice scn__picture_slice(const scn__picture *picture, unsigned line) {
    scn_slice slice = {.window_x = picture->window_x, .end = SCN_SCREEN_HEIGHT};
    for (size_t i = SCN_MAX_SLICES; i--;)
        if (line < picture->slices[i].end) slice = picture->slices[i];
    if (!(slice.flags & SCN_SLICE_BAND)) {
        slice.scroll_x = picture->scroll_x;
        slice.scroll_y = picture->scroll_y;
    }
    /* A DMG cannot show just one column of the window, so the GBDK backend hides it there. */
    if (slice.window_x >= SCN_SCREEN_WIDTH - (picture->model == SCN_MODEL_DMG))
        slice.window_x = SCN_SCREEN_WIDTH;
    return slice;
}

static void picture_layer_line(const scn__picture *picture, const scn_slice *slice, unsigned line,
                               unsigned window_line, picture_dot *dots) {
    for (unsigned i = 0; i < SCN_SCREEN_WIDTH; i++) {
        scn_bool in_window = i >= slice->window_x;
        uint8_t layer = in_window || (slice->flags & SCN_SLICE_BAND);
        uint8_t x = (uint8_t)(in_window ? i - slice->window_x : i + slice->scroll_x);
        uint8_t y = (uint8_t)(in_window ? window_line : line + slice->scroll_y);
        unsigned place = picture_tile_place(layer, picture->cells[layer][y / 8][x / 8]);
        dots[i].attributes =
            picture->model == SCN_MODEL_DMG ? 0 : picture->attributes[layer][y / 8][x / 8];
        dots[i].color = picture_tile_color(picture, place, dots[i].attributes, x % 8, y % 8, 8);
    }
}

/* The first part is in front, as in mGBA 0.10.1. On a real DMG, the one further left is. */
static void picture_sprite_line(const scn__picture *picture, unsigned line, picture_dot *dots) {
    unsigned height = picture->part_height;
    unsigned room =
        picture->model == SCN_MODEL_DESKTOP ? PICTURE_MAX_PARTS : GAME_BOY_PARTS_ON_A_LINE;
    for (uint32_t i = 0; i < picture->part_count && room; i++) {
        const scn_screen_part *part = &picture->parts[i];
        unsigned y = line + 16 - part->y;
        unsigned place = height == 16 ? part->tile & 0xFEU : part->tile;
        if (y >= height) continue;
        room--;
        for (unsigned x = 0; x < 8; x++) {
            unsigned at = part->x + x - 8;
            uint8_t color = picture_tile_color(picture, place, part->attributes, x, y, height);
            if (at >= SCN_SCREEN_WIDTH || !color || dots[at].color) continue;
            dots[at].color = color;
            dots[at].attributes = part->attributes;
        }
    }
}

static uint32_t picture_pixel(const scn__picture *picture, int sprite, const picture_dot *dot) {
    uint8_t quarters = FADE_QUARTERS(picture->brightness);
    uint16_t color = picture->palettes[sprite][dot->attributes & SCN_ATTR_PALETTE][dot->color];
    uint32_t scale = picture->model == SCN_MODEL_DESKTOP ? picture->brightness : 255;
    uint32_t pixel = 0xFF;
    if (picture->model == SCN_MODEL_COLOR) color = fade_color(quarters, color);
    if (picture->model == SCN_MODEL_DMG) {
        int shades = picture->shades[dot->attributes & SCN_ATTR_INVERT ? 2 : sprite];
        int shade = shades >> dot->color * 2 & 3;
        color = picture_greys[FADE_SHADE(shade, quarters)];
    }
    for (int shift = 0; shift < 15; shift += 5) {
        uint32_t channel = color >> shift & 31U;
        pixel = pixel << 8 | (channel << 3 | channel >> 2) * scale / 255;
    }
    return pixel;
}

void scn__picture_render(const scn__picture *picture, uint32_t *pixels) {
    for (unsigned line = 0, window_line = 0; line < SCN_SCREEN_HEIGHT; line++) {
        picture_dot back[SCN_SCREEN_WIDTH], front[SCN_SCREEN_WIDTH] = {{0, 0}};
        scn_slice slice = scn__picture_slice(picture, line);
        if (line < picture->window_y) slice.window_x = SCN_SCREEN_WIDTH;
        picture_layer_line(picture, &slice, line, window_line, back);
        window_line += slice.window_x < SCN_SCREEN_WIDTH;
        if (!(slice.flags & SCN_SLICE_NO_SPRITES)) picture_sprite_line(picture, line, front);
        for (unsigned x = 0; x < SCN_SCREEN_WIDTH; x++) {
            int covered =
                back[x].color && ((back[x].attributes | front[x].attributes) & SCN_ATTR_BEHIND);
            int sprite = front[x].color && !covered;
            *pixels++ = picture_pixel(picture, sprite, sprite ? &front[x] : &back[x]);
        }
    }
}
