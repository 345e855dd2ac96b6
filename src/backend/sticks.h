/* From a controller's readings to libscene's axes, and between the stick and the direction pad. */
#ifndef SCN_STICKS_H
#define SCN_STICKS_H

#include <scene/backend.h>
#include <stdlib.h>

#define STICK_FULL_TILT 32767

/* Adds a reading to an axis, which keeps the stronger of the two. Up to `slack` to either side it
 * counts as 0, and from `full` on as all the way. With no room between them, it is ignored. */
static inline void stick_tilt(int16_t *axis, int reading, int slack, int full) {
    if (full <= slack) return;
    int travel = (abs(reading) < full ? abs(reading) : full) - slack;
    int tilt = travel * STICK_FULL_TILT / (full - slack);
    if (tilt > abs(*axis)) *axis = (int16_t)(reading < 0 ? -tilt : tilt);
}

/* Lets the direction pad among `buttons` push the main stick. */
static inline void stick_push(scn_pad *pad, uint16_t buttons) {
    int x = !!(buttons & SCN_BUTTON_RIGHT) - !!(buttons & SCN_BUTTON_LEFT);
    int y = !!(buttons & SCN_BUTTON_DOWN) - !!(buttons & SCN_BUTTON_UP);
    stick_tilt(&pad->axes[SCN_AXIS_X], x, 0, 1);
    stick_tilt(&pad->axes[SCN_AXIS_Y], y, 0, 1);
}

/* The direction buttons that a stick presses, given those that it pressed before. It lets go a
 * little short of where it presses, since one that trembles there would press again and again. */
static inline uint16_t stick_directions(int x, int y, uint16_t before) {
    const int tilts[4] = {x, -x, -y, y}; /* From SCN_BUTTON_RIGHT, the lowest bit, up. */
    uint16_t directions = 0;
    for (int i = 0; i < 4; i++) {
        int sixteenths = before >> i & 1 ? 7 : 8;
        if (tilts[i] > STICK_FULL_TILT * sixteenths / 16) directions |= (uint16_t)(1 << i);
    }
    return directions;
}

#endif
