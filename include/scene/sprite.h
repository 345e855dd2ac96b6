/** @file
 * Sprites. */
#ifndef SCN_SPRITE_H
#define SCN_SPRITE_H

#include <scene/animation.h>
#include <scene/body.h>
#include <scene/tileset.h>

SCN_BEGIN_DECLS

/** @defgroup sprites Sprites
 * Each picture starts with no sprites, and gets those of bodies and those that callbacks add. A
 * scene's lie in front of those of the scenes below, and those of its `draw_over` in front of its
 * others. Otherwise one that is drawn earlier lies in front. (On a DMG, one further left always
 * does.) Sprites off the screen take no room. A sprite that does not fit whole in the backend's
 * table, 40 parts on a Game Boy, is dropped with no error.
 * @{ */

/** Draws a frame of the tileset in @p slot, with its origin at a point of the scene that is
 * being drawn. Each bit of @p attributes toggles that `SCN_ATTR_` bit in every part, and a flip
 * mirrors the whole sprite about its origin. Gives #SCN_ERR_INVALID if the slot has no such frame,
 * and #SCN_ERR_BUSY outside scn_draw(). */
SCN_API scn_result scn_sprite_draw(scn_manager *m, uint8_t slot, uint8_t frame, uint8_t attributes,
                                   scn_coord x, scn_coord y);

/** Gives a body a sprite, which each picture draws at its centre with no callback: in spawn order,
 * before the scene's lists. It loops through @p frame_count frames (1, 2, 4 or 8) from @p frame, 8
 * updates each, in step with the scene's other sprites. A count of 0 takes the sprite away. Frames
 * that the slot lacks give #SCN_ERR_INVALID now, and show nothing if it loses them later. */
SCN_API scn_result scn_sprite_set(scn_manager *m, scn_obj obj, uint8_t slot, uint8_t frame,
                                  uint8_t frame_count, uint8_t attributes);

/** As scn_sprite_set(), but plays an animation from its first step. It borrows @p steps, which lie
 * in ROM bank @p bank, or with 0 in the one that is mapped. If the body has that animation already,
 * ended or not, only the slot and the attributes change, so a game can call this in every update.
 * NULL stops an animation at the frame that it shows, after which it can be played again.
 *
 * Animations advance after the camera, even for an object that is suspended or stopped. A first
 * frame that the slot lacks gives #SCN_ERR_INVALID, and any other shows nothing.
 * @since 1.1 */
SCN_API scn_result scn_sprite_play(scn_manager *m, scn_obj obj, uint8_t slot,
                                   const scn_animation_step *steps, uint8_t bank,
                                   uint8_t attributes);

/** Whether the body has an animation that plays once, and its last frame has had its time.
 * @since 1.1 */
SCN_API scn_bool scn_sprite_ended(scn_manager *m, scn_obj obj);

/** Sets whether sprites take turns at being dropped, so that too many flicker and none vanishes.
 * At first they do not, and the last ones drawn are dropped. It applies from the next picture. */
SCN_API scn_result scn_sprite_set_flicker(scn_manager *m, scn_bool flicker);

/** @} */
SCN_END_DECLS
#endif
