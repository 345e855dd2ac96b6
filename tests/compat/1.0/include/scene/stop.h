/** @file
 * Hit-stops and cutscene stops. */
#ifndef SCN_STOP_H
#define SCN_STOP_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup stops Stops
 * A stop holds the movement, nerves, timers and contacts of the current scene's objects, from the
 * next update. It never holds the scene's own script and timers, animation or drawing, and it
 * leaves suspension as it is.
 * @{ */

/** Holds the scene's next @p frames updates. Of stops that overlap, the later end wins. */
SCN_API scn_result scn_stop_for(scn_manager *m, scn_frames frames);

/** Holds updates until the matching scn_stop_end(). These nest, up to 255 deep. */
SCN_API scn_result scn_stop_begin(scn_manager *m);

/** Ends one scn_stop_begin(), or gives #SCN_ERR_INVALID if none is open. */
SCN_API scn_result scn_stop_end(scn_manager *m);

/** Whether a stop holds the scene's running update or, between updates, held its last. */
SCN_API scn_bool scn_stop_active(scn_manager *m);

/** Sets whether an object goes on during stops, now, in place of #SCN_OBJ_STOP_EXEMPT. */
SCN_API scn_result scn_stop_set_exempt(scn_manager *m, scn_obj obj, scn_bool exempt);

/** @} */
SCN_END_DECLS
#endif
