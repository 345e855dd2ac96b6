/* Paces the pictures. The clock counts them, since real time has jitter, which would give one
 * picture no update and the next two. */
#ifndef SCN_SDL2_CLOCK_H
#define SCN_SDL2_CLOCK_H

#include <stdint.h>

typedef struct scn__sdl2_clock {
    uint64_t start;   /* In microseconds of SDL's time. */
    uint64_t periods; /* Whole sixtieths of a second since then. */
} scn__sdl2_clock;

void scn__sdl2_clock_start(scn__sdl2_clock *clock);
/* Waits until the next picture is due. */
void scn__sdl2_clock_wait(scn__sdl2_clock *clock);
uint32_t scn__sdl2_clock_read(const scn__sdl2_clock *clock);

#endif
