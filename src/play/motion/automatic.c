/* What a body does with no callback: gliding at its velocity, and showing its sprite. A Game Boy
 * game that uses neither links none of this, nor its RAM. */
#include "motion.h"

#if SCN_SMALL
struct velocity scn__velocities[SCN_MAX_OBJECTS];
struct look scn__looks[SCN_MAX_OBJECTS];
#endif

/* Written in place, this is miscompiled by SDCC 4.2. */
static void reverse_delta(play_speed *delta) { *delta = (play_speed) - *delta; }

/* No callback runs here but the observer, which cannot change the scene's ring. */
void scn__body_hit_wall(MANAGER_ node_ref n, uint8_t hits) {
    uint8_t at_wall = VELOCITY(n)->at_wall;
    if (at_wall == SCN_WALL_BOUNCE) {
        if (hits & (SCN_HIT_LEFT | SCN_HIT_RIGHT)) reverse_delta(&VELOCITY(n)->delta[0]);
        if (hits & (SCN_HIT_TOP | SCN_HIT_BOTTOM)) reverse_delta(&VELOCITY(n)->delta[1]);
    }
    if (at_wall == SCN_WALL_KILL) scn_obj_kill(&G, HANDLE(n));
    if (at_wall == SCN_WALL_REMOVE) scn_obj_remove_deferred(&G, HANDLE(n));
}

void scn__body_draw(MANAGER_ node_ref n) {
    const struct look *look = LOOK(n);
    const struct body *body = BODY(n);
    uint8_t slot = look->style % SCN_MAX_TILESETS;
    uint8_t frame = (uint8_t)(look->frame + ((look->style & PLAY.sprites.phase) >> 4));
    if (frame < PLAY.sheets[slot].frame_count)
        scn__sprite_put(M_ slot, frame, look->attributes, BODY_CENTRE(body, 0),
                        BODY_CENTRE(body, 1));
}

void scn__body_glide(MANAGER_ node_ref n) {
    const struct velocity *velocity = VELOCITY(n);
    const struct layer *map = velocity->at_wall == SCN_WALL_PASS ? NULL : MAP_OF(n);
    uint8_t hits = scn__body_slide(M_ BODY(n), map, velocity->delta[0], velocity->delta[1]);
    BODY_MOVED(n);
    if (hits) scn__body_hit_wall(M_ n, hits);
}

#ifndef __SDCC /* sm83/automatic.s has the Game Boy's */
void scn__bodies_glide(MANAGER_ node_ref scene) {
    FOR_EACH_AUTOMATIC(n, scene) {
        if ((VELOCITY(n)->delta[0] || VELOCITY(n)->delta[1]) && IS_FREE_TO_MOVE(n))
            scn__body_glide(M_ n);
    }
}

void scn__bodies_draw(MANAGER_ node_ref scene) {
    FOR_EACH_AUTOMATIC(n, scene) {
        if (LOOK(n)->style && !(NODE(n, skip) & SKIP_HIDDEN)) scn__body_draw(M_ n);
    }
}
#endif

void scn__automatic_run(MANAGER_ uint8_t moment, node_ref node) {
    if (moment == MOMENT_OBJECT_GONE) {
        VELOCITY(node)->delta[0] = VELOCITY(node)->delta[1] = 0;
        VELOCITY(node)->at_wall = LOOK(node)->style = 0;
        LEAVE_AUTOMATIC(node);
    } else if (moment == MOMENT_CONTACTS) {
        scn__bodies_glide(M_ node);
    } else {
        scn__bodies_draw(M_ node);
    }
}

void scn__automatic_attach(MANAGER_ node_ref n) {
    JOIN_AUTOMATIC(n);
    if (!PLAY.automatic) PLAY.automatic = scn__automatic_run;
}

scn_result scn_body_set_velocity(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy,
                                 uint8_t at_wall) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    if ((play_distance)((play_distance)dx + MAX_SPEED) > 2U * MAX_SPEED ||
        (play_distance)((play_distance)dy + MAX_SPEED) > 2U * MAX_SPEED ||
        at_wall > SCN_WALL_REMOVE)
        return FAIL(SCN_ERR_INVALID, "a velocity is past SCN_MAX_COORD, or at_wall is unknown");
    struct velocity *velocity = VELOCITY(n);
    velocity->delta[0] = (play_speed)dx;
    velocity->delta[1] = (play_speed)dy;
    velocity->at_wall = at_wall;
    scn__automatic_attach(M_ n);
    return SCN_OK;
}

scn_coord scn_body_dx(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, 0);
    return n ? VELOCITY(n)->delta[0] : 0;
}

scn_coord scn_body_dy(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, 0);
    return n ? VELOCITY(n)->delta[1] : 0;
}

scn_result scn_sprite_set(scn_manager *m, scn_obj obj, uint8_t slot, uint8_t frame,
                          uint8_t frame_count, uint8_t attributes) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    uint8_t style = 0, last = (uint8_t)(frame_count - 1);
    if (frame_count) {
        if (frame_count > 8 || (frame_count & last))
            return FAIL(SCN_ERR_INVALID, "a sprite loops through 1, 2, 4 or 8 frames");
        if (slot >= SCN_MAX_TILESETS || frame + last >= PLAY.sheets[slot].frame_count)
            return FAIL(SCN_ERR_INVALID, "slot %u has no frame %u", (unsigned)slot,
                        (unsigned)(frame + last));
        if (!scn__scenery_of(M_ SCENE_OF(n))) return LAST_ERROR; /* which counts the updates */
        style = (uint8_t)(slot | LOOK_SHOWN | last << 4);
    }
    struct look *look = LOOK(n);
    look->style = style;
    look->frame = frame;
    look->attributes = attributes;
    scn__automatic_attach(M_ n);
    return SCN_OK;
}
