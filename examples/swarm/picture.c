#include "picture.h"

#include "font.h"

#include <string.h>

enum { ART_SIDE = 8, CELL = SCN_TILE / SCN_PIXEL, LARGEST_SPRITE = 32 };

/* Each digit of the art picks one of the colours. */
static const struct sprite {
    int scale;
    uint32_t colors[3];
    const char *art[ART_SIDE];
} sprites[] = {
    /* clang-format off */
    {4, {0x203068, 0x58A8F8, 0xFFE0B8}, {"   00   ", "  0110  ", " 011110 ", "01222210",
                                         " 020020 ", " 011110 ", "01111110", " 00  00 "}},
    {1, {0xF89830, 0xFFF0A0, 0xFFFFFF}, {"  0000  ", " 011110 ", "01122110", "01222210",
                                         "01222210", "01122110", " 011110 ", "  0000  "}},
    {1, {0x108860, 0x38E8A0, 0xD8FFF0}, {"   00   ", "  0210  ", " 021110 ", "02111110",
                                         "01111110", " 011110 ", "  0110  ", "   00   "}},
    {2, {0x281038, 0x9060C8, 0xFFE860}, {"1      1", "11 11 11", "11111111", "01211210",
                                         " 011110 ", "  0110  ", "   00   ", "        "}},
    {2, {0x281038, 0x7848B0, 0xFFE860}, {"        ", "   11   ", " 111111 ", "11211211",
                                         "11111111", "10011001", "0  00  0", "        "}},
    {3, {0x380C08, 0xD84828, 0xFFB070}, {" 0    0 ", "  0000  ", "00121100", " 021110 ",
                                         "00111100", " 011110 ", "0 0000 0", "        "}},
    {3, {0x380C08, 0xD84828, 0xFFB070}, {"  0  0  ", "0 0000 0", " 012110 ", "00211100",
                                         " 011110 ", "00111100", "  0000  ", "        "}},
    /* clang-format on */
};

uint32_t picture[VIEW_HEIGHT * VIEW_WIDTH];
static scn_point eye;

static int clamp(int value, int limit) { return value < 0 ? 0 : value > limit ? limit : value; }

static int screen_x(scn_coord x) { return x / SCN_PIXEL - eye.x / SCN_PIXEL; }

static int screen_y(scn_coord y) { return y / SCN_PIXEL - eye.y / SCN_PIXEL; }

void draw_rect(int x, int y, int width, int height, uint32_t color) {
    int left = clamp(x, VIEW_WIDTH), right = clamp(x + width, VIEW_WIDTH);
    for (int row = clamp(y, VIEW_HEIGHT); row < clamp(y + height, VIEW_HEIGHT); row++)
        for (int column = left; column < right; column++)
            picture[row * VIEW_WIDTH + column] = color;
}

static uint32_t cell_color(scn_manager *m, scn_count column, scn_count row) {
    if (scn_map_tile(m, column, row) > 0) return (column + row % 2 * 2) % 4 ? 0x8C90A0 : 0x686C80;
    return (column / 8 + row / 8) % 2 ? 0x1E3028 : 0x22362C;
}

void draw_ground(scn_manager *m) {
    eye = (scn_point){scn_camera_x(m), scn_camera_y(m)};
    for (scn_coord row = eye.y / SCN_TILE; screen_y(row * SCN_TILE) < VIEW_HEIGHT; row++)
        for (scn_coord column = eye.x / SCN_TILE; screen_x(column * SCN_TILE) < VIEW_WIDTH;
             column++)
            draw_rect(screen_x(column * SCN_TILE), screen_y(row * SCN_TILE), CELL, CELL,
                      cell_color(m, (scn_count)column, (scn_count)row));
}

scn_bool is_in_view(scn_point at) {
    int x = screen_x(at.x), y = screen_y(at.y);
    return x > -LARGEST_SPRITE && x < VIEW_WIDTH + LARGEST_SPRITE && y > -LARGEST_SPRITE &&
           y < VIEW_HEIGHT + LARGEST_SPRITE;
}

void draw_sprite(unsigned sprite, scn_point at, int size) {
    const struct sprite *shown = &sprites[sprite];
    const int scale = shown->scale, side = ART_SIDE * scale;
    at = centred(at, size, side);
    const int x = screen_x(at.x), y = screen_y(at.y);
    for (int row = 0; row != ART_SIDE; row++) {
        for (int column = 0; column != ART_SIDE; column++) {
            char digit = shown->art[row][column];
            if (digit != ' ')
                draw_rect(x + column * scale, y + row * scale, scale, scale,
                          shown->colors[digit - '0']);
        }
    }
}

static uint32_t add_light(uint32_t color, uint32_t light) {
    uint32_t sum = 0;
    for (int shift = 0; shift != 24; shift += 8)
        sum |= (uint32_t)clamp((int)((color >> shift & 0xFF) + (light >> shift & 0xFF)), 0xFF)
               << shift;
    return sum;
}

void draw_glow(scn_point centre, int radius, uint32_t light) {
    const int x = screen_x(centre.x), y = screen_y(centre.y);
    for (int row = clamp(y - radius, VIEW_HEIGHT); row < clamp(y + radius, VIEW_HEIGHT); row++) {
        for (int column = clamp(x - radius, VIEW_WIDTH); column < clamp(x + radius, VIEW_WIDTH);
             column++) {
            uint32_t *pixel = &picture[row * VIEW_WIDTH + column];
            if ((row - y) * (row - y) + (column - x) * (column - x) < radius * radius)
                *pixel = add_light(*pixel, light);
        }
    }
}

void draw_text(int y, int size, const char *text) {
    int x = (VIEW_WIDTH - (int)strlen(text) * GLYPH_ADVANCE * size) / 2;
    for (; *text; text++, x += GLYPH_ADVANCE * size)
        for (int row = 0; row != GLYPH_HEIGHT; row++)
            for (int column = 0; column != GLYPH_WIDTH; column++)
                if (glyphs[(unsigned char)*text][row] << column & 0x10)
                    draw_rect(x + column * size, y + row * size, size, size, 0xFFFFFF);
}

void dim_picture(void) {
    for (int i = 0; i != VIEW_HEIGHT * VIEW_WIDTH; i++) picture[i] = picture[i] >> 1 & 0x7F7F7F;
}
