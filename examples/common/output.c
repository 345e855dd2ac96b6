#include "output.h"

FILE *output_open(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) perror(path);
    return file;
}

bool output_close(FILE *file, const char *path) {
    bool failed = ferror(file);
    if (fclose(file) == 0 && !failed) return true;
    perror(path);
    return false;
}

static void put_words(FILE *file, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count * 4; i++) putc((uint8_t)(words[i / 4] >> i % 4 * 8), file);
}

bool output_bmp(const char *path, const uint32_t *pixels, uint32_t width, uint32_t height) {
    enum { HEADERS = 54, INFO_HEADER = 40, ONE_PLANE_OF_32_BITS = 1 | 32 << 16 };
    const uint32_t header[13] = {
        HEADERS + width * height * 4, 0, HEADERS, INFO_HEADER, width, height, ONE_PLANE_OF_32_BITS};
    FILE *file = output_open(path);
    if (!file) return false;
    fputs("BM", file);
    put_words(file, header, sizeof header / sizeof *header);
    for (uint32_t y = height; y--;) put_words(file, pixels + y * width, width);
    return output_close(file, path);
}

bool output_script(const char *path, const uint8_t *buttons, uint32_t count) {
    enum { STEPS_ON_A_LINE = 8 };
    FILE *file = output_open(path);
    if (!file) return false;
    fputs("/* {updates, buttons}, as --record writes them. */\n", file);
    for (uint32_t at = 0, steps = 1; at < count; steps++) {
        unsigned run = 1;
        while (run < UINT8_MAX && at + run < count && buttons[at + run] == buttons[at]) run++;
        fprintf(file, "{%u, 0x%02X},%c", run, buttons[at], steps % STEPS_ON_A_LINE ? ' ' : '\n');
        at += run;
    }
    fputs("{0, 0}\n", file);
    return output_close(file, path);
}
