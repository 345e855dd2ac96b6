#include "probe.h"

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 480, RUN_DIGITS = 9, RUNS_IN_A_LINE = 24 };

void __real_GX_CopyDisp(void *destination, u8 clear);
void __wrap_GX_CopyDisp(void *destination, u8 clear);

static bool wanted;

void probe_next_picture(void) { wanted = true; }

static char *put_hex(char *out, uint32_t value, int digits) {
    while (digits--) *out++ = "0123456789abcdef"[value >> digits * 4 & 15];
    *out = '\0';
    return out;
}

void probe_log_pixels(const uint32_t *pixels, uint32_t count) {
    char line[RUN_DIGITS * RUNS_IN_A_LINE + 1], *end = line;
    SYS_Report("picture\n");
    for (uint32_t at = 0, run; at < count; at += run) {
        for (run = 1; at + run < count && run < 0xFFF && pixels[at + run] == pixels[at];) run++;
        end = put_hex(put_hex(end, pixels[at], 6), run, 3);
        if (end != line + sizeof line - 1 && at + run != count) continue;
        SYS_Report("%s\n", line);
        end = line;
    }
    SYS_Report("end\n");
}

void __wrap_GX_CopyDisp(void *destination, u8 clear) {
    static uint32_t pixels[WIDTH * HEIGHT];
    if (wanted) {
        wanted = false;
        GX_DrawDone();
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            GXColor color;
            GX_PeekARGB((u16)(i % WIDTH), (u16)(i / WIDTH), &color);
            pixels[i] = (uint32_t)(color.r << 16 | color.g << 8 | color.b);
        }
        probe_log_pixels(pixels, WIDTH * HEIGHT);
    }
    __real_GX_CopyDisp(destination, clear);
}
