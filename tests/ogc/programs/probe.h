/* Lets a test look at each picture. The program is linked with --wrap=GX_CopyDisp. */
#ifndef PROBE_H
#define PROBE_H

#include <gccore.h>

/* Logs the next picture before it is copied out: "picture", a line for each few runs of one
 * colour (six hex digits, then three for the length), and "end". */
void probe_next_picture(void);

/* Logs pixels of 0xRRGGBB in the same way. */
void probe_log_pixels(const uint32_t *pixels, uint32_t count);

#endif
