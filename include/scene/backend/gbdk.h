/** @file
 * The Game Boy backend. */
#ifndef SCN_BACKEND_GBDK_H
#define SCN_BACKEND_GBDK_H

#include <scene/backend.h>

/* lcc defines the first two, and GBDK's headers the others. */
#if defined(__TARGET_ap) || defined(__TARGET_duck) || defined(ANALOGUEPOCKET) || defined(MEGADUCK)
#error "libscene needs -msm83:gb. The Analogue Pocket and the Mega Duck have other registers."
#endif

SCN_BEGIN_DECLS

/** @defgroup gbdk GBDK backend
 * For the Game Boy and Game Boy Color, with GBDK-2020. It owns video memory, the palettes, GBDK's
 * shadow OAM and the display's registers. From the first update on, it also reads the pad in each
 * vertical blank. It has no clock, files or log.
 * @{ */

/** Clears the screen, adds a vertical blank handler, puts a Game Boy Color into double speed, and
 * returns the table for scn_backend_set(). Call it once. It cannot fail. Unless the cartridge's
 * header asks for colour, it treats a Color as a DMG. */
SCN_API const scn_backend *scn_gbdk_start(void);

/** Sets whether `wait_frame` returns at once, and scn_draw() waits instead, until the last picture
 * is on the screen. Then an update has the time that the frame before left over, so a long one
 * drops no frame, but the buttons are read up to a frame earlier. At first this is off. */
SCN_API void scn_gbdk_run_ahead(scn_bool ahead);

/** @} */
SCN_END_DECLS
#endif
