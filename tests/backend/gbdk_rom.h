/* What gbdk_rom.c and test_gbdk.c share. */
#ifndef GBDK_ROM_H
#define GBDK_ROM_H

#include <scene/input.h>

/* In an update in which this is pressed, the ROM takes so many frames. */
enum { ROM_SLOW_BUTTON = SCN_BUTTON_START, ROM_SLOW_FRAMES = 40 };

/* While this is held, its window slides in from the right, a pixel in each update. */
enum { ROM_SLIDE_BUTTON = SCN_BUTTON_SELECT };

/* Its RAM has the number of updates here, and after that the buttons of each one. */
#define ROM_LOG 0xDC00

#endif
