/* What a walker does in each update and picture. */
#include "motion.h"

static void turn_round(struct velocity *velocity) {
    velocity->delta[0] = (play_speed)-velocity->delta[0];
}

/* The column that a body's front is in after a step of `dx`, while it goes the way of `heading`. */
static scn_coord front_column(const struct body *body, scn_coord heading, scn_coord dx) {
    scn_coord front = body->span[0].at;
    if (heading > 0) front += BODY_EXTENT(body, 0) - 1;
    return TO_TILES(front + dx);
}

static scn_bool is_ledge(MANAGER_ node_ref n, scn_coord column) {
    const struct body *body = BODY(n);
    return !MAP_OF(n) || !scn__cell_stops(M_ MAP_OF(n), column,
                                          TO_TILES(body->span[1].at + BODY_EXTENT(body, 1)), 1);
}

/* It looks down only as its front enters a column, and as it lands. So it needs no look in most
 * updates, and does not turn in each on a ledge that is narrower than itself. */
void scn__body_walk(MANAGER_ node_ref n) {
    struct walker *walker = WALKER(n);
    struct velocity *velocity = VELOCITY(n);
    struct body *body = BODY(n);
    scn_coord dx = (scn_coord)velocity->delta[0], dy = (scn_coord)velocity->delta[1];
    uint8_t options = velocity->at_wall == SCN_WALL_SLIDE ? walker->options : 0;
    uint8_t stood = walker->hits & SCN_HIT_BOTTOM;
    if (walker->gravity) {
        dy += walker->gravity;
        if (dy > walker->top_speed) dy = (scn_coord)walker->top_speed;
        velocity->delta[1] = (play_speed)dy;
    }
    if ((options & SCN_WALK_TURN_AT_LEDGES) && stood && dy > 0) {
        scn_coord column = front_column(body, dx, dx);
        if (column != front_column(body, dx, 0) && is_ledge(M_ n, column)) {
            turn_round(velocity);
            dx = 0;
        }
    }
    uint8_t hits = walker->hits =
        scn__body_slide(M_ body, velocity->at_wall == SCN_WALL_PASS ? NULL : MAP_OF(n), dx, dy);
    BODY_MOVED(n);
    if ((options & SCN_WALK_TURN_AT_WALLS) && (hits & (SCN_HIT_LEFT | SCN_HIT_RIGHT)))
        turn_round(velocity);
    if (options && walker->gravity && (hits & (SCN_HIT_TOP | SCN_HIT_BOTTOM)))
        velocity->delta[1] = 0;
    if ((options & SCN_WALK_TURN_AT_LEDGES) && !stood && (hits & SCN_HIT_BOTTOM) &&
        is_ledge(M_ n, front_column(body, velocity->delta[0], 0)))
        turn_round(velocity);
    if (hits && !options) scn__body_hit_wall(M_ n, hits);
    if (velocity->delta[0] < 0) walker->options |= WALK_WENT_LEFT;
    if (velocity->delta[0] > 0) walker->options &= (uint8_t)~WALK_WENT_LEFT;
}

#ifndef __SDCC /* sm83/walk.s has the Game Boy's */
static void walk_bodies(MANAGER_ node_ref scene) {
    FOR_EACH_AUTOMATIC(n, scene) {
        if (!IS_FREE_TO_MOVE(n)) continue;
        if (IS_WALKER(n))
            scn__body_walk(M_ n);
        else if (VELOCITY(n)->delta[0] || VELOCITY(n)->delta[1])
            scn__body_glide(M_ n);
    }
}

/* Just before the picture, so that no call can show a sprite the wrong way round. */
static void face_bodies(MANAGER_ node_ref scene) {
    FOR_EACH_AUTOMATIC(n, scene) {
        uint8_t options = IS_WALKER(n) ? WALKER(n)->options : 0;
        if (!(options & SCN_WALK_FACE)) continue;
        play_speed dx = VELOCITY(n)->delta[0];
        uint8_t attributes = LOOK(n)->attributes & (uint8_t)~SCN_ATTR_FLIP_X;
        if (dx < 0 || (!dx && (options & WALK_WENT_LEFT))) attributes |= SCN_ATTR_FLIP_X;
        if (options & SCN_WALK_DRAWN_LEFT) attributes ^= SCN_ATTR_FLIP_X;
        LOOK(n)->attributes = attributes;
    }
}

void scn__walk_hook(MANAGER_ uint8_t moment, node_ref node) {
    if (moment == MOMENT_CONTACTS) {
        walk_bodies(M_ node);
        return;
    }
    if (moment == MOMENT_DRAW_SCENE) face_bodies(M_ node);
    if (moment == MOMENT_OBJECT_GONE && IS_WALKER(node))
        scn__bytes_zero(WALKER(node), sizeof(struct walker));
    scn__automatic_run(M_ moment, node);
}
#endif
