#include "random_picture.h"

#include <scene/tileset.h>

static uint32_t state;

static uint8_t random_byte(void) {
    state = state * 1664525U + 1013904223U;
    return (uint8_t)(state >> 24);
}

static const uint8_t *random_bytes(void) {
    static uint8_t bytes[512 * 16];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = random_byte();
    return bytes;
}

static void load_random_art(const scn_backend *backend, uint8_t layer) {
    uint16_t colors[8 * 4];
    for (size_t i = 0; i < 32; i++) {
        colors[i] = (uint16_t)(random_byte() << 8);
        colors[i] |= random_byte();
    }
    backend->load_palettes(backend->picture_user, layer, 0, 8, colors, 0);
    backend->load_tiles(backend->picture_user, layer, 0, 512, random_bytes(), 0);
}

static void write_random_cells(const scn_backend *backend, uint8_t layer) {
    const uint8_t *bytes = random_bytes();
    const scn_cells cells = {bytes, bytes + 1024, 32, 0, layer, 0, 0, 32, 32};
    backend->write_cells(backend->picture_user, &cells);
}

static void split_at_random(const scn_backend *backend) {
    scn_slice slices[SCN_MAX_SLICES];
    for (size_t i = 0, end = 0; i < SCN_MAX_SLICES; i++) {
        const uint8_t *bytes = random_bytes();
        end = i == SCN_MAX_SLICES - 1 ? SCN_SCREEN_HEIGHT : end + 1 + bytes[0] % 14;
        slices[i] =
            (scn_slice){bytes[1] & (SCN_SLICE_BAND | SCN_SLICE_NO_SPRITES), bytes[2], bytes[3],
                        bytes[4] & 1 ? SCN_SCREEN_WIDTH : bytes[5] % 160, (uint8_t)end};
    }
    backend->split_screen(backend->picture_user, slices);
}

void draw_random_picture(const scn_backend *backend, uint32_t seed) {
    enum { PARTS = 200 };
    void *picture = backend->picture_user;
    state = seed;
    load_random_art(backend, SCN_LAYER_MAP);
    load_random_art(backend, SCN_LAYER_SPRITES);
    write_random_cells(backend, SCN_LAYER_MAP);
    write_random_cells(backend, SCN_LAYER_WINDOW);
    const uint8_t *bytes = random_bytes();
    backend->scroll(picture, bytes[0], bytes[1]);
    backend->place_window(picture, bytes[2] % 170, seed & 2 ? bytes[3] % 140 : 255);
    for (size_t i = 0; i < PARTS; i++) {
        bytes += 4;
        scn_screen_part part = {bytes[0] % 170, bytes[1] % 180, bytes[2], bytes[3]};
        if (!(seed & 4)) part.attributes &= (uint8_t)~SCN_ATTR_BEHIND;
        backend->parts[i] = part;
    }
    backend->draw_sprites(picture, PARTS, seed & 1);
    backend->split_screen(picture, NULL);
    if (seed % 3 == 0) split_at_random(backend);
}
