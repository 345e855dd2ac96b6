/** @file
 * Animations, as constant data. */
#ifndef SCN_ANIMATION_H
#define SCN_ANIMATION_H

#include <scene/basics.h>

SCN_BEGIN_DECLS

/** @defgroup animations Animations
 * An animation is an array of steps, in the order in which they are shown. A step of 0 updates ends
 * it, and says what happens then. scene-pack writes animations, and so can you:
 *
 *     static const scn_animation_step blink[] = {{0, 90}, {1, 6}, {SCN_ANIMATION_LOOP, 0}};
 *
 * To show a frame for more than 255 updates, repeat its step.
 * @since 1.1
 * @{ */

#define SCN_ANIMATION_ONCE 0 /**< As the `frame` that ends an animation: its last frame stays. */
#define SCN_ANIMATION_LOOP 1 /**< As the `frame` that ends an animation: it starts again. */

/** One step of an animation, which has at least one before its end. This struct never grows. */
typedef struct scn_animation_step {
    uint8_t frame;   /**< The frame to show. At the end, an `SCN_ANIMATION_` constant. */
    uint8_t updates; /**< For how long, at 60 updates a second. 0 ends the animation. */
} scn_animation_step;

/** Tiles of a map whose pixels change together, in every cell that shows them. Their numbers and
 * palettes stay. On a Game Boy, its arrays lie in its own ROM bank. This struct never grows. */
typedef struct scn_tile_animation {
    const scn_animation_step *steps; /**< Its frames count from 0, in #tiles. */
    /** Frame after frame, each #tile_count tiles of 16 bytes, as in an ::scn_tileset. */
    const uint8_t *tiles;
    uint16_t first_tile; /**< The number of the first tile that it changes, up to 511. */
    uint16_t tile_count; /**< From 1. All lie in one block of 128 tiles, such as 128 to 255. */
} scn_tile_animation;

/** @} */
SCN_END_DECLS
#endif
