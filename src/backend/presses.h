/* Keeps each press of a device until an update has seen it.
 *
 * An update sees only which buttons are down. So every press that the device reports is counted,
 * and each one is then shown for an update, with an update between two of the same button in which
 * it is up. A button with no press waiting is shown as it is. gbdk/gbdk_pad.s does the same. */
#ifndef SCN_PRESSES_H
#define SCN_PRESSES_H

#include <scene/backend.h>

enum { PRESSES_BUTTONS = 16 };

typedef struct scn__presses {
    uint16_t down;  /* On the device. */
    uint16_t shown; /* To the last update. */
    uint8_t waiting[PRESSES_BUTTONS];
} scn__presses;

/* Takes each state that the device reports, in order. */
static inline void presses_note(scn__presses *presses, uint16_t down) {
    unsigned pressed = down & ~presses->down;
    presses->down = down;
    for (int i = 0; pressed >> i; i++)
        if (pressed >> i & 1 && presses->waiting[i] != UINT8_MAX) presses->waiting[i]++;
}

/* The buttons that are down for the next update. */
static inline uint16_t presses_take(scn__presses *presses) {
    uint16_t shown = presses->down;
    for (int i = 0; i < PRESSES_BUTTONS; i++) {
        uint16_t button = (uint16_t)(1U << i);
        if (!presses->waiting[i]) continue;
        shown &= (uint16_t)~button;
        if (presses->shown & button) continue;
        shown |= button;
        presses->waiting[i]--;
    }
    return presses->shown = shown;
}

#endif
