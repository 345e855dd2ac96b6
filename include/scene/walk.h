/** @file
 * Terrain, gravity and walking. */
#ifndef SCN_WALK_H
#define SCN_WALK_H

#include <scene/body.h>

SCN_BEGIN_DECLS

/** @defgroup walking Terrain and walking
 * A walker is a body that falls, turns and faces its way with no callback. Its speed is its
 * velocity, so scn_body_set_velocity() makes it run or jump. In each update in which a velocity
 * would apply, it gains speed downwards, turns if a ledge is ahead, and then moves as
 * scn_body_move() does. Last, it answers what it has hit. It turns only with #SCN_WALL_SLIDE, and
 * any other `SCN_WALL_` acts as for any body, so a walker with #SCN_WALL_BOUNCE is a ball.
 *
 * Each call gives #SCN_ERR_NOT_FOUND for an object with no body.
 * @since 1.1
 * @{ */

#define SCN_WALK_TURN_AT_WALLS 1  /**< It turns round when it hits a wall to its left or right. */
#define SCN_WALK_TURN_AT_LEDGES 2 /**< On the ground, it turns before its front leaves it. */
/** Its sprite is mirrored while it goes left, and stays so when it stops. This takes the place of
 * the sprite's own #SCN_ATTR_FLIP_X. */
#define SCN_WALK_FACE 4
/** With #SCN_WALK_FACE: the art faces left, so mirror the other way. */
#define SCN_WALK_DRAWN_LEFT 8

/** Makes a body a walker, or changes how it walks. Each update adds @p gravity to its velocity
 * downwards, up to @p top_speed. With #SCN_WALL_SLIDE, a floor or a ceiling sets that velocity to
 * 0. A gravity of 0, as on a ladder, leaves it alone. Both run from 0 to the limit of a velocity.
 * @p options are `SCN_WALK_` bits. */
SCN_API scn_result scn_body_set_walk(scn_manager *m, scn_obj obj, scn_coord gravity,
                                     scn_coord top_speed, uint8_t options);

/** The `SCN_HIT_` bits of a walker's latest move by its velocity. With gravity, #SCN_HIT_BOTTOM
 * means that it stands on the ground. Gives 0 for any other body, and on failure. */
SCN_API uint8_t scn_body_hits(scn_manager *m, scn_obj obj);

/** The bits of scn_map::terrain, from all the cells that a body would overlap if it lay so much
 * further right and down; 0 on failure. An offset of (0, 1) takes in what it stands on. */
SCN_API uint8_t scn_body_terrain(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy);

/** Moves a body down by one ::scn_coord, which only a solid tile stops. So if it stood on one-way
 * platforms it is now inside them, and is free to fall. Returns as scn_body_move() does. */
SCN_API scn_result scn_body_drop(scn_manager *m, scn_obj obj);

/** @} */
SCN_END_DECLS
#endif
