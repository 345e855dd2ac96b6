#include "draw/draw.h"
#include "font.h"

#include <ctype.h>
#include <string.h>

/* One rectangle for each run of squares. */
static void draw_row(int x, int y, int size, color fill, unsigned bits) {
    int run = 0;
    for (int column = 0; column <= GLYPH_WIDTH; column++) {
        if (bits << column & 0x10) {
            run++;
        } else if (run) {
            gfx_rect(x + (column - run) * size, y, run * size, size, fill, OPAQUE);
            run = 0;
        }
    }
}

static void draw_letters(int x, int y, int size, color fill, const char *text) {
    for (; *text; text++, x += GLYPH_ADVANCE * size) {
        int letter = toupper((unsigned char)*text);
        if (letter >= GLYPH_COUNT) continue;
        for (int row = 0; row < GLYPH_HEIGHT; row++)
            draw_row(x, y + row * size, size, fill, glyphs[letter][row]);
    }
}

void draw_text(int x, int y, int size, color fill, const char *text) {
    draw_letters(x + 1, y + 1, size, 0x100C30, text);
    draw_letters(x, y, size, fill, text);
}

void draw_text_centred(int y, int size, color fill, const char *text) {
    draw_text((GFX_WIDTH - ((int)strlen(text) * GLYPH_ADVANCE - 1) * size) / 2, y, size, fill,
              text);
}
