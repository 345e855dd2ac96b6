/* GameCube pads and Wii remotes. libogc has one set of each, so their state is static. */
#ifndef SCN_OGC_INPUT_H
#define SCN_OGC_INPUT_H

#include "../presses.h"
#include "../sticks.h"

#include <gccore.h>

/* A controller's buttons for each SCN_BUTTON_ bit, from the lowest. */
enum { INPUT_BUTTON_COUNT = 12 };
typedef uint32_t input_layout[INPUT_BUTTON_COUNT];

static inline uint16_t input_buttons(const input_layout layout, uint32_t held) {
    uint16_t buttons = 0;
    for (int i = 0; i < INPUT_BUTTON_COUNT; i++)
        if (held & layout[i]) buttons |= (uint16_t)(1 << i);
    return buttons;
}

/* Each update scans once. Then each read adds a port's controller to `pad`. */
void scn__ogc_pads_start(void);
void scn__ogc_pads_scan(uint32_t microseconds);
void scn__ogc_pads_read(uint8_t port, scn_pad *pad);
void scn__ogc_pads_stop(void);

#ifdef HW_RVL
void scn__ogc_remotes_start(void);
/* Returns whether a Home button has been pressed since the last scan. */
bool scn__ogc_remotes_scan(void);
void scn__ogc_remotes_read(uint8_t port, scn_pad *pad);
#else
#define scn__ogc_remotes_start() ((void)0)
#define scn__ogc_remotes_scan() false
#define scn__ogc_remotes_read(port, pad) ((void)0)
#endif

#endif
