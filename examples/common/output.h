/* The files that the host writes. Each function says why it failed on standard error. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

FILE *output_open(const char *path);
bool output_close(FILE *file, const char *path);

/* `pixels` are 0xRRGGBB, top row first. */
bool output_bmp(const char *path, const uint32_t *pixels, uint32_t width, uint32_t height);

/* Writes the buttons of each update as the initialisers of an array of demo_step. */
bool output_script(const char *path, const uint8_t *buttons, uint32_t count);

#endif
