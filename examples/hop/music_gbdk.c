/* A tune on the two square channels, which stands in for a music driver. */
#include <gbdk/platform.h>

#include "hop.h"

#define TICKS_PER_NOTE 11
#define PITCH(hertz) (2048 - 131072L / (hertz))
enum { C = PITCH(523), D = PITCH(587), E = PITCH(659), G = PITCH(784), A = PITCH(880) };

static const uint16_t melody[32] = {C, E, G, 0, A, G, E, 0, D, E, D, C, D, 0, G, 0,
                                    C, E, G, 0, A, A, G, E, D, G, E, D, C, 0, 0, 0};
static const uint16_t bass[4] = {PITCH(131), PITCH(98), PITCH(110), PITCH(98)};

void music_tick(void) {
    static uint8_t ticks, step;
    if (++ticks != TICKS_PER_NOTE) return;
    ticks = 0;
    NR52_REG = 0x80;            /* The sound is on, */
    NR51_REG = NR50_REG = 0x77; /* on both sides. */
    NR11_REG = NR21_REG = 0x80; /* Even squares, */
    NR12_REG = NR22_REG = 0x92; /* which die away. */
    if (melody[step]) {
        NR13_REG = (uint8_t)melody[step];
        NR14_REG = 0x80 | melody[step] >> 8;
    }
    if (step % 2U == 0) {
        NR23_REG = (uint8_t)bass[step / 8];
        NR24_REG = 0x80 | bass[step / 8] >> 8;
    }
    step = (step + 1) % 32U;
}
