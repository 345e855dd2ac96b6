#include "ogc_axes.h"

#include <stdlib.h>

void scn__ogc_tilt(int16_t *axis, int reading, int slack, int full) {
    if (full <= slack) return;
    int travel = (abs(reading) < full ? abs(reading) : full) - slack;
    int tilt = travel * OGC_FULL_TILT / (full - slack);
    if (tilt > abs(*axis)) *axis = (int16_t)(reading < 0 ? -tilt : tilt);
}

void scn__ogc_buttons_to_stick(scn_pad *pad, uint16_t buttons) {
    int x = !!(buttons & SCN_BUTTON_RIGHT) - !!(buttons & SCN_BUTTON_LEFT);
    int y = !!(buttons & SCN_BUTTON_DOWN) - !!(buttons & SCN_BUTTON_UP);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_X], x, 0, 1);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_Y], y, 0, 1);
}

void scn__ogc_stick_to_buttons(scn_pad *pad) {
    int x = pad->axes[SCN_AXIS_X], y = pad->axes[SCN_AXIS_Y];
    if (abs(x) > OGC_FULL_TILT / 2) pad->buttons |= x < 0 ? SCN_BUTTON_LEFT : SCN_BUTTON_RIGHT;
    if (abs(y) > OGC_FULL_TILT / 2) pad->buttons |= y < 0 ? SCN_BUTTON_UP : SCN_BUTTON_DOWN;
}
