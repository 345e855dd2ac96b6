/** @file
 * The 2D camera. */
#ifndef SCN_CAMERA_H
#define SCN_CAMERA_H

#include <scene/body.h>

SCN_BEGIN_DECLS

/** @defgroup camera Camera
 * Each scene has a camera: the top left corner of the screen in its world, on a whole pixel. It
 * starts at (0, 0) and, if the scene has a map, never leaves it. These calls act on the current
 * scene's.
 * @{ */

/** Follows the centre of an object's body, or with 0 nothing. The camera moves in the call, and
 * after the second safe point of each update. It stays where it is once the object is removed. An
 * object of another scene gives #SCN_ERR_INVALID. */
SCN_API scn_result scn_camera_follow(scn_manager *m, scn_obj obj);

/** The object that is followed, or 0. */
SCN_API scn_obj scn_camera_target(scn_manager *m);

/** Sets the dead zone, as margins in pixels from the screen's edges; at first 20 each. When the
 * target enters a margin, the camera moves by just as much. Margins that overlap give
 * #SCN_ERR_INVALID. */
SCN_API scn_result scn_camera_set_margins(scn_manager *m, uint8_t left, uint8_t top, uint8_t right,
                                          uint8_t bottom);

#if !SCN_SMALL
/** For a game that draws for itself: sets the size in pixels of what the camera sees, in place of
 * the screen's 160x144, and the margins at its sides and at its top and bottom. Margins of half the
 * view keep the target in the middle. The tile picture shows the view's top left corner. An empty
 * view, or margins that overlap, give #SCN_ERR_INVALID. Large profile only.
 * @since 1.1 */
SCN_API scn_result scn_camera_set_view(scn_manager *m, scn_count width, scn_count height,
                                       scn_count margin_x, scn_count margin_y);
#endif

/** Moves the camera now, by any distance. It keeps its target. */
SCN_API scn_result scn_camera_place(scn_manager *m, scn_coord x, scn_coord y);

/** The left edge of the screen in the world; 0 on failure. */
SCN_API scn_coord scn_camera_x(scn_manager *m);

/** The top edge; 0 on failure. */
SCN_API scn_coord scn_camera_y(scn_manager *m);

/** @} */
SCN_END_DECLS
#endif
