/** @file
 * Boxes on objects, and their contacts. */
#ifndef SCN_BODY_H
#define SCN_BODY_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup bodies Bodies and contacts
 * A body is a box on an object. It hears, in its type's `on_contact`, of each body in its scene
 * that overlaps it and has a layer in its mask. Edges that only touch do not overlap.
 *
 * Contacts run between the safe points: first those that go on or end, in the order that they
 * began, then new ones, by the spawn order of the older object and then of the younger. Each pair
 * is tested at its turn, and the older hears first. A removed object is in no pair, and a killed
 * one overlaps nothing. A stop holds a pair unless both objects are exempt.
 *
 * On the large profile, queries and contacts go through an index. Each first brings it up to date,
 * at a cost that follows the bodies that have changed since the last one. Where memory is short,
 * they look at each body that the index has no room for, with the same results.
 * @{ */

#if SCN_SMALL
typedef int16_t scn_coord;
#define SCN_MAX_COORD 32640
#else
typedef int32_t scn_coord; /**< Sixteenths of a pixel; y grows down. Small profile: 16 bits. */
                           /** A box's edges stay within this distance of 0. Small profile: 32,640, or 255 tiles. */
#define SCN_MAX_COORD 0x3FFFFF80
#define SCN_MAX_CONTACTS 1048576 /**< Overlapping pairs. Small profile: a build option. */
#endif

#define SCN_PIXEL 16 /**< One pixel, as a ::scn_coord. */
#define SCN_TILE 128 /**< One tile of 8 pixels, as a ::scn_coord. */

#define SCN_CONTACT_BEGIN 0 /**< The first update in which the two overlap. */
#define SCN_CONTACT_STAY 1  /**< Each later one. */
/** Once for each begin: in the first update apart, or just before the other is destroyed. */
#define SCN_CONTACT_END 2

#define SCN_HIT_RIGHT 1  /**< A move was stopped on its way right. Equals #SCN_BUTTON_RIGHT. */
#define SCN_HIT_LEFT 2   /**< On its way left. */
#define SCN_HIT_TOP 4    /**< On its way up. */
#define SCN_HIT_BOTTOM 8 /**< On its way down: the body has landed. */

#define SCN_WALL_SLIDE 0  /**< A body with a velocity stops at a solid tile, and keeps pushing. */
#define SCN_WALL_BOUNCE 1 /**< It stops, and its velocity on that axis is reversed. */
#define SCN_WALL_PASS 2   /**< It ignores the map. */
#define SCN_WALL_KILL 3   /**< It stops, and gets scn_obj_kill(). */
#define SCN_WALL_REMOVE 4 /**< It stops, and gets scn_obj_remove_deferred(). */

/** A rectangle of the world. This struct never grows. */
typedef struct scn_box {
    scn_coord x;      /**< The left edge. */
    scn_coord y;      /**< The top edge. */
    scn_coord width;  /**< Not negative. */
    scn_coord height; /**< Not negative. */
} scn_box;

/** A place in the world, or a step through it. This struct never grows.
 * @since 1.1 */
typedef struct scn_point {
    scn_coord x; /**< To the right. */
    scn_coord y; /**< Downwards. */
} scn_point;

/** Gives an object a body at (0, 0), or changes the one that it has and keeps its place. The size
 * is in whole pixels, from 1. @p layers and @p mask have a bit for each layer; with both 0 the
 * body is only a position. Contacts follow in the next pass. Pairs past #SCN_MAX_CONTACTS wait for
 * room, and their update returns #SCN_ERR_FULL. */
SCN_API scn_result scn_body_set(scn_manager *m, scn_obj obj, scn_count width, scn_count height,
                                scn_flags layers, scn_flags mask);

/** Takes the body away, with its velocity and its sprite. Its contacts end in the next pass. Like
 * the calls below, it gives #SCN_ERR_NOT_FOUND for an object with no body. */
SCN_API scn_result scn_body_remove(scn_manager *m, scn_obj obj);

/** Puts the top left corner somewhere, now, whatever lies there. A box that would reach past
 * #SCN_MAX_COORD gives #SCN_ERR_INVALID. */
SCN_API scn_result scn_body_place(scn_manager *m, scn_obj obj, scn_coord x, scn_coord y);

/** Moves a body now, along x and then along y. On each axis it stops flush against the first solid
 * tile of its scene's map that it would enter, however fast it goes, or at #SCN_MAX_COORD. Nothing
 * outside the map is solid. It costs the cells that the body passes over. Returns the `SCN_HIT_`
 * bits, or a negative error. */
SCN_API scn_result scn_body_move(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy);

/** Has each update move the body by so many ::scn_coord, just before the contacts, with no
 * callback. Whatever holds the object's `movement` holds this too, and an update that changes the
 * stack first skips it, as it skips the contacts. @p at_wall is an `SCN_WALL_`. Each speed is up to
 * #SCN_MAX_COORD either way. Small profile: up to 127. */
SCN_API scn_result scn_body_set_velocity(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy,
                                         uint8_t at_wall);

/** The velocity to the right, which a bounce may have reversed; 0 on failure. */
SCN_API scn_coord scn_body_dx(scn_manager *m, scn_obj obj);

/** The velocity downwards, as scn_body_dx(). */
SCN_API scn_coord scn_body_dy(scn_manager *m, scn_obj obj);

/** Has a child's body follow its parent's, with its top left corner at this offset from the
 * parent's, through walls and up to #SCN_MAX_COORD. It goes there now, and in each update both
 * before the contacts and before the camera, parents first, even if it is suspended or killed. That
 * walks each object of the scene that has a parent or a child. It lasts until scn_obj_set_parent(),
 * and rests while either has no body. An object with no parent gives #SCN_ERR_NOT_FOUND.
 * @since 1.1 */
SCN_API scn_result scn_body_follow(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy);

/** The left edge; 0 on failure. It can be read until the object is destroyed. */
SCN_API scn_coord scn_body_x(scn_manager *m, scn_obj obj);

/** The top edge, as scn_body_x(). */
SCN_API scn_coord scn_body_y(scn_manager *m, scn_obj obj);

/** Places the body of each element of the run in progress: see @ref packed. @p at is a field of the
 * run's first element, and each element is read at the same offset. Any other pointer, or a call
 * outside a run, gives #SCN_ERR_INVALID. An element with no body is passed over, and a box that
 * would reach past #SCN_MAX_COORD stops there. It costs the length of the run.
 * @since 1.1 */
SCN_API scn_result scn_body_place_run(scn_manager *m, const scn_point *at);

/** As scn_body_place_run(), but moves each body by its @p step as scn_body_move() does. @p hits is
 * NULL, or another field, which gets each body's `SCN_HIT_` bits.
 * @since 1.1 */
SCN_API scn_result scn_body_move_run(scn_manager *m, const scn_point *step, uint8_t *hits);

/** The reverse of scn_body_place_run(): writes each body's top left corner to its element's @p at.
 * @since 1.1 */
SCN_API scn_result scn_body_read_run(scn_manager *m, scn_point *at);

/** As scn_obj_find_by_tag(), for the bodies that overlap @p box and have any of @p layers. It
 * leaves out killed objects. It costs what it finds, and the logarithm of the scene's bodies. The
 * small profile looks at each of them. */
SCN_API scn_count scn_body_find(scn_manager *m, const scn_box *box, scn_flags layers, scn_obj *out,
                                scn_count limit);

/** As scn_body_find(), for the bodies within @p reach of a point, nearest first and the older of
 * two that are as near. The distance is a straight line to the nearest point of a body's box, and
 * 0 inside it. It costs what it returns, so ask for a @p limit of 1 to aim, with any reach. A
 * negative reach, or a point past #SCN_MAX_COORD, gives 0 and #SCN_ERR_INVALID.
 * @since 1.1 */
SCN_API scn_count scn_body_find_nearest(scn_manager *m, scn_coord x, scn_coord y, scn_coord reach,
                                        scn_flags layers, scn_obj *out, scn_count limit);

/** @} */
SCN_END_DECLS
#endif
