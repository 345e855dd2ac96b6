/** @file
 * The Game Boy backend. */
#ifndef SCN_BACKEND_GBDK_H
#define SCN_BACKEND_GBDK_H

#include <scene/backend.h>

SCN_BEGIN_DECLS

/** @defgroup gbdk GBDK backend
 * For the Game Boy and Game Boy Color, with GBDK-2020. It owns video memory, the palettes, GBDK's
 * shadow OAM and the display's registers. It has no clock, files or log.
 * @{ */

/** Clears the screen, adds a vertical blank handler, puts a Game Boy Color into double speed, and
 * returns the table for scn_backend_set(). Call it once. It cannot fail. */
SCN_API const scn_backend *scn_gbdk_start(void);

/** @} */
SCN_END_DECLS
#endif
