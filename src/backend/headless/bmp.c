/* The screen as an uncompressed 24-bit BMP. */
#include "picture.h"

#include <stdio.h>

enum {
    BMP_HEADERS = 54,
    BMP_ROW = SCN_SCREEN_WIDTH * 3, /* a multiple of 4, so rows need no padding */
    BMP_PIXELS = BMP_ROW * SCN_SCREEN_HEIGHT
};

static void bmp_put(FILE *file, uint32_t value, int bytes) {
    for (; bytes; bytes--, value >>= 8) (void)putc((int)(value & 0xFF), file);
}

scn_result scn__picture_save_bmp(const uint32_t *pixels, const char *path) {
    static const uint32_t fields[] = {BMP_HEADERS + BMP_PIXELS,
                                      0,
                                      BMP_HEADERS,
                                      40,
                                      SCN_SCREEN_WIDTH,
                                      SCN_SCREEN_HEIGHT,
                                      1 | 24UL << 16, /* planes and bits */
                                      0,
                                      BMP_PIXELS,
                                      0,
                                      0,
                                      0,
                                      0};
    FILE *file = fopen(path, "wb");
    if (!file) return SCN_ERR_IO;
    (void)fputs("BM", file);
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) bmp_put(file, fields[i], 4);
    for (int y = SCN_SCREEN_HEIGHT - 1; y >= 0; y--)
        for (int x = 0; x < SCN_SCREEN_WIDTH; x++)
            bmp_put(file, pixels[y * SCN_SCREEN_WIDTH + x], 3);
    int failed = ferror(file);
    return fclose(file) || failed ? SCN_ERR_IO : SCN_OK;
}
