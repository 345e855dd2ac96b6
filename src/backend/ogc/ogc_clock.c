#include "ogc_clock.h"

/* In microseconds. The slowest 60 Hz modes, with 263 lines, need 48 for each picture. */
enum { CLOCK_SECOND = 1000000, CLOCK_MAX_PULL = 80 };

/* Rounded up, so that each picture is worth a whole step at the same rate. */
static int64_t clock_time_of(const scn__ogc_clock *clock, int64_t pictures) {
    return (pictures * CLOCK_SECOND + clock->rate - 1) / clock->rate;
}

void scn__ogc_clock_retrace(scn__ogc_clock *clock, int64_t now) {
    int64_t time = now - clock->start;
    clock->pictures = (time * clock->rate + CLOCK_SECOND / 2) / CLOCK_SECOND;
    int64_t late = time - clock_time_of(clock, clock->pictures);
    if (late > CLOCK_MAX_PULL) late = CLOCK_MAX_PULL;
    if (late < -CLOCK_MAX_PULL) late = -CLOCK_MAX_PULL;
    clock->start += late;
}

uint32_t scn__ogc_clock_read(const scn__ogc_clock *clock, int64_t now) {
    int64_t pictures = (now - clock->start) * clock->rate / CLOCK_SECOND;
    return (uint32_t)clock_time_of(clock, pictures > clock->pictures ? pictures : clock->pictures);
}
