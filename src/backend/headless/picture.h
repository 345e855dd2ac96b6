/* A Game Boy's video hardware, in memory. */
#ifndef SCN_HEADLESS_PICTURE_H
#define SCN_HEADLESS_PICTURE_H

#include <scene/backend/headless.h>

#define PICTURE_MAX_PARTS 1024

typedef struct scn__picture {
    uint8_t tiles[2][384][16];  /* sprites start at 0, and the map's first 128 at 256 */
    uint16_t palettes[2][8][4]; /* the map's, then the sprites' */
    uint8_t cells[2][32][32];
    uint8_t attributes[2][32][32];
    scn_screen_part parts[PICTURE_MAX_PARTS];
    uint32_t part_count;
    uint8_t model, part_height, brightness;
    uint8_t scroll_x, scroll_y, window_x, window_y;
    uint8_t shades[3];
    scn_slice slices[SCN_MAX_SLICES]; /* With none, the first ends at 0. */
} scn__picture;

/* Starts a zeroed picture, and fills the picture's half of a backend. */
void scn__picture_attach(scn__picture *picture, uint8_t model, scn_backend *backend);

/* The slice that has a line, even on a screen that is not split. Its scroll is always filled in. */
scn_slice scn__picture_slice(const scn__picture *picture, unsigned line);

void scn__picture_render(const scn__picture *picture, uint32_t *pixels);

scn_result scn__picture_save_bmp(const uint32_t *pixels, const char *path);

#endif
