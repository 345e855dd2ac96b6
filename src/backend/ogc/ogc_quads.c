/* The first sprite on a pixel hides the later ones even where the map covers it, which no single
 * order of drawing gives. So the layers go first, then the sprites from the back, each leaving its
 * depth, and then the layers' colours 1 to 3 again wherever they are nearer. */
#include "ogc_quads.h"

#include <scene/tileset.h>

enum { DEPTH_FRONT_CELL = 1, DEPTH_SPRITE, DEPTH_CELL, DEPTH_SPRITE_BEHIND, DEPTH_BACKGROUND };
enum { SHEET_COLUMNS = OGC_SHEET_WIDTH / 8, TILES_IN_A_HALF = 384 };

typedef struct quad_area {
    int left, top, right, bottom;
} quad_area;

typedef struct quad_pass {
    const scn__picture *picture;
    scn__ogc_quad_sink sink;
    void *user;
    quad_area clip;
    uint8_t tables;
    scn_bool sprite_behind; /* Whether any is. If not, only the front cells can cover one. */
} quad_pass;

static void art_convert_tile(const uint8_t *planes, uint8_t *block) {
    for (int row = 0; row < 8; row++, planes += 2) {
        for (int shift = 6; shift >= 0; shift -= 2) {
            unsigned low = planes[0] >> shift, high = planes[1] >> shift;
            *block++ = (uint8_t)((high & 2) << 4 | (low & 2) << 3 | (high & 1) << 1 | (low & 1));
        }
    }
}

static void art_convert_palette(const uint16_t *colors, uint16_t *table, int first_opaque) {
    for (int i = 0; i < OGC_TABLE_LENGTH; i++) table[i] = 0;
    for (int i = first_opaque; i < 4; i++) {
        unsigned red = colors[i] & 31U, green = colors[i] >> 5 & 31U, blue = colors[i] >> 10 & 31U;
        table[i] = (uint16_t)(0x8000 | red << 10 | green << 5 | blue);
    }
}

void scn__ogc_convert_art(const scn__picture *picture, scn__ogc_art *art) {
    for (int i = 0; i < 2 * TILES_IN_A_HALF; i++)
        art_convert_tile(picture->tiles[i / TILES_IN_A_HALF][i % TILES_IN_A_HALF], art->sheet[i]);
    for (int i = 0; i < 8; i++) {
        art_convert_palette(picture->palettes[0][i], art->tables[OGC_TABLES_MAP + i], 0);
        art_convert_palette(picture->palettes[1][i], art->tables[OGC_TABLES_SPRITES + i], 1);
        art_convert_palette(picture->palettes[0][i], art->tables[OGC_TABLES_COVER + i], 1);
    }
}

static int quad_clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static int16_t quad_sheet_edge(int start, int offset, int mirrored) {
    return (int16_t)(start + (mirrored ? 8 - offset : offset));
}

static void quad_of_tile(const quad_pass *pass, int x, int y, int place, uint8_t attributes,
                         uint8_t depth) {
    scn__ogc_quad quad = {
        .left = (int16_t)quad_clamp(x, pass->clip.left, pass->clip.right),
        .top = (int16_t)quad_clamp(y, pass->clip.top, pass->clip.bottom),
        .right = (int16_t)quad_clamp(x + 8, pass->clip.left, pass->clip.right),
        .bottom = (int16_t)quad_clamp(y + 8, pass->clip.top, pass->clip.bottom),
        .table = (uint8_t)(pass->tables + (attributes & SCN_ATTR_PALETTE)),
        .depth = depth,
    };
    if (quad.left == quad.right || quad.top == quad.bottom) return;
    if (attributes & SCN_ATTR_HIGH_TILE) place += TILES_IN_A_HALF;
    int sheet_x = place % SHEET_COLUMNS * 8, sheet_y = place / SHEET_COLUMNS * 8;
    quad.sheet_left = quad_sheet_edge(sheet_x, quad.left - x, attributes & SCN_ATTR_FLIP_X);
    quad.sheet_right = quad_sheet_edge(sheet_x, quad.right - x, attributes & SCN_ATTR_FLIP_X);
    quad.sheet_top = quad_sheet_edge(sheet_y, quad.top - y, attributes & SCN_ATTR_FLIP_Y);
    quad.sheet_bottom = quad_sheet_edge(sheet_y, quad.bottom - y, attributes & SCN_ATTR_FLIP_Y);
    pass->sink(pass->user, &quad);
}

/* Fills `clip` from a layer whose top left corner is at (x, y), which is not past that of `clip`.
 */
static void quads_of_layer(quad_pass *pass, int layer, int x, int y, quad_area clip) {
    pass->clip = clip;
    for (int row = (clip.top - y) / 8; y + row * 8 < clip.bottom; row++) {
        for (int column = (clip.left - x) / 8; x + column * 8 < clip.right; column++) {
            uint8_t tile = pass->picture->cells[layer][row & 31][column & 31];
            uint8_t attributes = pass->picture->attributes[layer][row & 31][column & 31];
            uint8_t depth = attributes & SCN_ATTR_BEHIND ? DEPTH_FRONT_CELL : DEPTH_CELL;
            if (pass->tables == OGC_TABLES_MAP) depth = DEPTH_BACKGROUND;
            if (depth == DEPTH_CELL && !pass->sprite_behind) continue;
            quad_of_tile(pass, x + column * 8, y + row * 8, tile < 128 ? tile + 256 : tile,
                         attributes, depth);
        }
    }
}

static void quads_of_layers(quad_pass *pass, uint8_t tables) {
    pass->tables = tables;
    for (int top = 0, window_lines = 0; top < SCN_SCREEN_HEIGHT;) {
        const scn_slice slice = scn__picture_slice(pass->picture, (unsigned)top);
        int layer = slice.flags & SCN_SLICE_BAND ? SCN_LAYER_WINDOW : SCN_LAYER_MAP;
        int x = slice.window_x, end = quad_clamp(slice.end, top, SCN_SCREEN_HEIGHT);
        int y = x < SCN_SCREEN_WIDTH ? quad_clamp(pass->picture->window_y, top, end) : end;
        const quad_area above = {0, top, SCN_SCREEN_WIDTH, y}, beside = {0, y, x, end};
        const quad_area window = {x, y, SCN_SCREEN_WIDTH, end};
        quads_of_layer(pass, layer, -slice.scroll_x, -slice.scroll_y, above);
        quads_of_layer(pass, layer, -slice.scroll_x, -slice.scroll_y, beside);
        quads_of_layer(pass, SCN_LAYER_WINDOW, x, y - window_lines, window);
        window_lines += end - y;
        top = end;
    }
}

static void quads_of_parts(quad_pass *pass) {
    int tall = pass->picture->part_height == 16;
    for (uint32_t i = pass->picture->part_count; i--;) {
        const scn_screen_part *part = &pass->picture->parts[i];
        uint8_t depth = part->attributes & SCN_ATTR_BEHIND ? DEPTH_SPRITE_BEHIND : DEPTH_SPRITE;
        int top = part->tile;
        if (tall) top = part->attributes & SCN_ATTR_FLIP_Y ? top | 1 : top & ~1;
        if (depth == DEPTH_SPRITE_BEHIND) pass->sprite_behind = 1;
        quad_of_tile(pass, part->x - 8, part->y - 16, top, part->attributes, depth);
        if (tall) quad_of_tile(pass, part->x - 8, part->y - 8, top ^ 1, part->attributes, depth);
    }
}

static void quads_of_sprites(quad_pass *pass) {
    pass->tables = OGC_TABLES_SPRITES;
    for (int top = 0; top < SCN_SCREEN_HEIGHT; top = pass->clip.bottom) {
        const scn_slice slice = scn__picture_slice(pass->picture, (unsigned)top);
        pass->clip =
            (quad_area){0, top, SCN_SCREEN_WIDTH, quad_clamp(slice.end, top, SCN_SCREEN_HEIGHT)};
        if (!(slice.flags & SCN_SLICE_NO_SPRITES)) quads_of_parts(pass);
    }
}

void scn__ogc_list_quads(const scn__picture *picture, scn__ogc_quad_sink sink, void *user) {
    quad_pass pass = {.picture = picture, .sink = sink, .user = user};
    quads_of_layers(&pass, OGC_TABLES_MAP);
    quads_of_sprites(&pass);
    quads_of_layers(&pass, OGC_TABLES_COVER);
}
