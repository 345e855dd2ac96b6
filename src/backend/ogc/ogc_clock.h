/* Counts pictures as sixtieths or fiftieths of a second, so that at 60 Hz each gets one update.
 *
 * NTSC shows 59.94 pictures a second, and libogc does not tell how many it has shown. So this is
 * real time in whole pictures, which each wait for a retrace pulls a little towards that retrace.
 * None of it needs libogc. */
#ifndef SCN_OGC_CLOCK_H
#define SCN_OGC_CLOCK_H

#include <stdint.h>

typedef struct scn__ogc_clock {
    uint32_t rate;    /* Pictures in a second. */
    int64_t start;    /* In microseconds of real time, like each `now`. */
    int64_t pictures; /* At the last retrace that was waited for. */
} scn__ogc_clock;

void scn__ogc_clock_retrace(scn__ogc_clock *clock, int64_t now);
uint32_t scn__ogc_clock_read(const scn__ogc_clock *clock, int64_t now);

#endif
