/* A game as it was written for 1.0. On every platform it must print story.txt. */
#ifndef GAME_H
#define GAME_H

#include "lend.h"

#include <scene/play.h>
#include <scene/stage.h>

/* What a backend that only takes notes has been given. Its code lies in bank 0. */
extern struct recorded {
    uint8_t waits, pictures, log_letter;
    uint8_t tiles, palettes, scroll_x, window_y, parts, brightness;
    uint8_t cells[2][3]; /* By layer: the tile, attributes and tile below of cell (1, 0). */
} recorded;

const scn_backend *recorder(scn_screen_part **parts);
#define RECORDER_PARTS 4

void play(void);

/* What desktop.c and rom.c give. */
uint8_t peek(const uint8_t *byte, uint8_t bank);
void say(const char *text, int number);

#endif
