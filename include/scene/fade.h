/** @file
 * Fades to and from black. */
#ifndef SCN_FADE_H
#define SCN_FADE_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup fades Fades
 * The whole picture has one brightness, which outlasts scenes. A fade takes a step at the start of
 * each update, and holds nothing: see scn_stop_for(). One of more than 255 updates gives
 * #SCN_ERR_TOO_BIG.
 * @{ */

#define SCN_BRIGHTNESS_FULL 255 /**< The colours as they are. 0 is black. */

/** Fades evenly to @p brightness over @p frames updates, or with 0 at once. It replaces a running
 * fade, but gives #SCN_ERR_BUSY while scn_scene_set_faded() has a scene waiting. */
SCN_API scn_result scn_fade_to(scn_manager *m, uint8_t brightness, scn_frames frames);

/** The brightness now. */
SCN_API uint8_t scn_fade_brightness(scn_manager *m);

/** Whether a fade is running. */
SCN_API scn_bool scn_fade_active(scn_manager *m);

/** Fades out over @p frames updates, does as scn_scene_set_deferred(), and fades in over as many.
 * It takes the place of the deferred sets, pushes and restarts that came before it. A second call
 * meanwhile replaces the scene, and the fade out goes on. If another set comes, or a later call
 * ends the bottom scene first, @p scene is dropped and the picture fades back in. */
SCN_API scn_result scn_scene_set_faded(scn_manager *m, scn_scene scene, scn_frames frames);

/** @} */
SCN_END_DECLS
#endif
