/* Motion: moving a body against its scene's map, by a call or by its velocity, and the sprite that
 * it carries. It calls scenery.
 *
 * Invariants:
 * - A move goes along x and then along y, and tests each line of cells that it enters, so no speed
 *   takes a body through a wall. A body that overlaps a wall never gets deeper into it.
 * - A body's velocity and look are all zeros unless a call has set them.
 * - The rest of the module reaches automatic.c only through PLAY.automatic, so a game that gives no
 *   body a velocity or a sprite links none of it. */
#ifndef SCN_PLAY_MOTION_H
#define SCN_PLAY_MOTION_H

#include "../scenery/scenery.h"

#define MAP_OF(n) ((const struct layer *)SCENERY(SCENE_OF(n))) /* its first field; or NULL */
#define IS_FREE_TO_MOVE(n) (!(NODE(n, skip) & SKIP_HIDDEN) && !IS_HELD(n) && !HELD_BY_STOP(n))

/* move.c: the tile whose bytes of `solid` and `terrain` hold for a cell, or NO_TILE. */
#define NO_TILE 256
uint16_t scn__ground_tile(MANAGER_ const struct layer *map, scn_coord column, scn_coord row);
/* Returns the SCN_HIT_ bits. `map` may be NULL. */
uint8_t scn__body_slide(MANAGER_ struct body *body, const struct layer *map, scn_coord dx,
                        scn_coord dy);
#ifdef __SDCC
void scn__walls_fetch(node_ref scene); /* fills PLAY.walls */
#endif

/* A loop over the scene's objects `n`, in spawn order, that has all with a velocity or a sprite. */
#if SCN_SMALL
#define FOR_EACH_AUTOMATIC(n, scene)                                                               \
    for (node_ref n = AT(NODE(scene, next)); (n) != (scene); (n) = AT(NODE(n, next)))
#define JOIN_AUTOMATIC(n) ((void)0)
#define LEAVE_AUTOMATIC(n) ((void)0)
#else
#define FOR_EACH_AUTOMATIC(n, scene)                                                               \
    for (node_ref n = scn__automatic_first(m, scene); n; (n) = FOLLOW(BODY(n)->motion.after))
#define JOIN_AUTOMATIC(n) scn__automatic_join(m, n)
#define LEAVE_AUTOMATIC(n) scn__automatic_leave(m, n)

/* large/chain.c */
node_ref scn__automatic_first(scn_manager *m, node_ref scene);
void scn__automatic_join(scn_manager *m, node_ref n);
void scn__automatic_leave(scn_manager *m, node_ref n);
#endif

/* automatic.c */
void scn__body_glide(MANAGER_ node_ref n);
void scn__bodies_glide(MANAGER_ node_ref scene);
void scn__bodies_draw(MANAGER_ node_ref scene);
void scn__body_hit_wall(MANAGER_ node_ref n, uint8_t hits);
void scn__body_draw(MANAGER_ node_ref n);

#endif
