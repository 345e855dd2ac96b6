#include "sdl2_clock.h"

#include <SDL.h>

/* A period in microseconds is rounded up, so that each has an update. The thirds that this adds
 * are taken back a millisecond at a time, long before they would make an update of their own. */
enum { PERIOD = 16667, PERIODS_TO_GAIN_A_MILLISECOND = 3000 };

/* Many displays show 59.94 pictures a second. Catching up with real time on one would give two
 * updates to every thousandth picture, so the clock lets this much of each delay go. */
enum { LATENESS_FORGIVEN = PERIOD / 200 };

static uint64_t microseconds_now(void) { return SDL_GetTicks64() * 1000; }

void scn__sdl2_clock_start(scn__sdl2_clock *clock) { clock->start = microseconds_now(); }

void scn__sdl2_clock_wait(scn__sdl2_clock *clock) {
    uint64_t now = microseconds_now() - clock->start;
    uint64_t due = ++clock->periods * PERIOD;
    if (now < due) {
        SDL_Delay((Uint32)((due - now) / 1000));
        return;
    }
    clock->periods = now / PERIOD;
    clock->start += SDL_min(now - due, LATENESS_FORGIVEN);
}

uint32_t scn__sdl2_clock_read(const scn__sdl2_clock *clock) {
    uint64_t gained = clock->periods / PERIODS_TO_GAIN_A_MILLISECOND * 1000;
    return (uint32_t)(clock->periods * PERIOD - gained);
}
