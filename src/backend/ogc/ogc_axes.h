/* From a controller's readings to libscene's axes. None of this needs libogc. */
#ifndef SCN_OGC_AXES_H
#define SCN_OGC_AXES_H

#include <scene/backend.h>

#define OGC_FULL_TILT 32767

/* Adds a reading to an axis, which keeps the stronger of the two. Up to `slack` to either side it
 * counts as 0, and from `full` on as all the way. With no room between them, it is ignored. */
void scn__ogc_tilt(int16_t *axis, int reading, int slack, int full);

/* Lets the direction pad among `buttons` push the main stick. */
void scn__ogc_buttons_to_stick(scn_pad *pad, uint16_t buttons);

/* Lets the main stick press the direction pad. */
void scn__ogc_stick_to_buttons(scn_pad *pad);

#endif
