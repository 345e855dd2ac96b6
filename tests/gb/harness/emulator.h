/* One Game Boy in mGBA, run a frame at a time. */
#ifndef EMULATOR_H
#define EMULATOR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { EMULATOR_WIDTH = 160, EMULATOR_HEIGHT = 144, EMULATOR_RUNNING = -1, EMULATOR_CRASHED = 99 };

/* The bits of the keys, from the lowest, are in this order. */
#define EMULATOR_KEY_NAMES "a", "b", "select", "start", "right", "left", "up", "down"

struct emulator_frame {
    bool screen_on;       /* For the whole frame. */
    bool dropped;         /* The screen was on, and the CPU neither waited nor ended a picture. */
    uint32_t busy_cycles; /* M-cycles from the vertical blank to the first HALT, or to the next. */
    int status;           /* What the ROM gave to probe_exit(), or one of the two constants. */
};

/* Starts a Game Boy, or a Game Boy Color, whose log goes to `log`. False if the ROM is unusable. */
bool emulator_open(const char *rom, bool color, FILE *log);
void emulator_close(void);

/* Switches it off and on again. Only the cartridge's RAM keeps what it held. */
void emulator_restart(void);
uint8_t *emulator_cartridge_ram(void);

/* Runs to the next vertical blank, with those keys down. */
struct emulator_frame emulator_run_frame(uint8_t keys);

struct emulator_picture {
    unsigned frames; /* Since the last picture's; more than 1 means dropped ones. 0: none came. */
    uint32_t
        busy_cycles; /* M-cycles outside HALT, from the end of the last picture to this one's. */
};

/* For a GBDK ROM that turns the copying of sprites off while it draws. Runs to the vertical blank
 * after the next picture's end, and changes the keys at that end. */
struct emulator_picture emulator_run_picture(uint8_t next_keys);

uint8_t emulator_read(uint16_t address);
uint32_t emulator_pixel(int x, int y); /* 0xRRGGBB */
/* Whether the screen has these pixels, from the headless backend's model of that machine. */
bool emulator_shows(const uint32_t *pixels, bool color);
bool emulator_save_png(const char *path);

#endif
