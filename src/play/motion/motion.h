/* Motion: moving a body against its scene's map, by a call, by its velocity or as a walker, and
 * the sprite that it carries. It calls scenery.
 *
 * Invariants:
 * - A move goes along x and then along y, and tests each line of cells that it enters, so no speed
 *   takes a body through a wall. A body that overlaps a wall never gets deeper into it.
 * - A body's velocity, look and walker are all zeros unless a call has set them.
 * - The rest of the module reaches automatic.c only through PLAY.automatic, so a game that gives no
 *   body a velocity or a sprite links none of it. The first walker puts walk.c there instead. */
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
/* Whether a cell is solid or, if those count, a one-way platform. */
scn_bool scn__cell_stops(MANAGER_ const struct layer *map, scn_coord column, scn_coord row,
                         scn_bool or_platform);
#ifdef __SDCC
void scn__walls_fetch(node_ref scene); /* fills PLAY.walls */
#define FORGET_FOOTING(n)                                                                          \
    (PLAY.footing[(uint8_t)((n)-FIRST_OBJECT) % FOOTINGS] = 0) /* as in sm83/play.inc */
#else
#define FORGET_FOOTING(n) ((void)0)
#endif

/* A loop over the scene's objects `n`, in spawn order, that has all with a velocity or a sprite. */
#if SCN_SMALL
#define FOR_EACH_AUTOMATIC(n, scene)                                                               \
    for (node_ref n = AT(NODE(scene, next)); (n) != (scene); (n) = AT(NODE(n, next)))
#define JOIN_AUTOMATIC(n) ((void)0)
#define LEAVE_AUTOMATIC(n) ((void)0)
#else
#define FOR_EACH_AUTOMATIC(n, scene)                                                               \
    for (node_ref n = scn__automatic_first(m, scene); n; (n) = FOLLOW(MOTION(n)->after))
#define JOIN_AUTOMATIC(n) scn__automatic_join(m, n)
#define LEAVE_AUTOMATIC(n) scn__automatic_leave(m, n)

/* large/chain.c */
node_ref scn__automatic_first(scn_manager *m, node_ref scene);
void scn__automatic_join(scn_manager *m, node_ref n);
void scn__automatic_leave(scn_manager *m, node_ref n);
#endif

/* follow.c */
void scn__body_catch_up(MANAGER_ node_ref n); /* which must have a parent */
void scn__bodies_follow(MANAGER_ node_ref scene);

/* automatic.c */
void scn__body_glide(MANAGER_ node_ref n);
void scn__bodies_glide(MANAGER_ node_ref scene);
void scn__bodies_draw(MANAGER_ node_ref scene);
void scn__body_hit_wall(MANAGER_ node_ref n, uint8_t hits);
void scn__body_draw(MANAGER_ node_ref n);
void scn__automatic_run(MANAGER_ uint8_t moment, node_ref node);
void scn__automatic_attach(MANAGER_ node_ref n);

/* walk.c, walk_calls.c */
struct walker {
    uint8_t options, hits;
    play_speed gravity, top_speed;
};
#define WALK_OPTIONS 0x0F
#define WALK_WENT_LEFT 0x40
#define WALK_ON 0x80
#if SCN_SMALL
extern struct walker scn__walkers[SCN_MAX_OBJECTS];
#define WALKER(n) (&scn__walkers[(uint8_t)((n)-FIRST_OBJECT)])
#define IS_WALKER(n) (WALKER(n)->options)
#define WALKER_RESERVE(n) 1
#else
#define WALKER(n) BY_NODE(BY_NODE_WALKERS, struct walker, n)
#define IS_WALKER(n) (HAS_BY_NODE(BY_NODE_WALKERS, n) && WALKER(n)->options)
#define WALKER_RESERVE(n) scn__by_node_reserve(m, BY_NODE_WALKERS, n, sizeof(struct walker))
#endif
void scn__body_walk(MANAGER_ node_ref n);
void scn__walk_hook(MANAGER_ uint8_t moment, node_ref node);

#endif
