/* An enemy that walks in circles, chases a player who comes near, and can be jumped on. */
#include "actors/actor.h"
#include "subsystems/effects.h"

enum { WANDER, CHASE, FLAT };
enum { FLAT_FRAMES = 20 };

static bool finds_player(scn_manager *m, const struct actor *walker, vec *way) {
    scn_obj player = live_actors_nearest(m, TAG_PLAYER, walker->pose.position);
    if (!player) return false;
    *way = vec_sub(actor_centre(scn_data(m, player)), actor_centre(walker));
    return vec_length(*way) < 4.5F;
}

/* At an edge it stays where it is, and turns away. */
static void step(scn_manager *m, struct actor *walker, vec front, float speed) {
    const pose before = walker->pose;
    walker->pose = pose_standing(before.position, before.up, front);
    walker->pose.position = vec_step(before.position, walker->pose.front, speed);
    if (!actor_stand(m, walker, 0.1F))
        walker->pose = pose_standing(before.position, before.up, before.side);
}

static void wander(scn_manager *m, void *data) {
    struct actor *walker = data;
    vec way;
    step(m, walker, vec_step(walker->pose.front, walker->pose.side, 0.025F), 0.025F);
    if (finds_player(m, walker, &way)) scn_nerve_set(m, scn_self(m), CHASE);
}

static void chase(scn_manager *m, void *data) {
    struct actor *walker = data;
    vec way;
    if (finds_player(m, walker, &way))
        step(m, walker, vec_step(walker->pose.front, vec_unit(way, way), 0.12F), 0.045F);
    else
        scn_nerve_set(m, scn_self(m), WANDER);
}

static void vanish(scn_manager *m, const struct actor *walker) {
    effect_emit(m, EFFECT_DUST, actor_centre(walker), walker->pose.up);
    scn_obj_kill(m, scn_self(m));
}

static void flat(scn_manager *m, void *data) {
    if (scn_nerve_step(m, scn_self(m)) == FLAT_FRAMES) vanish(m, data);
}

static scn_result on_message(scn_manager *m, void *data, const scn_message *message) {
    const struct actor *walker = data;
    scn_obj self = scn_self(m);
    if (message->id == MSG_STAGE_CLEAR && !scn_obj_killed(m, self)) vanish(m, walker);
    if (message->id != MSG_TOUCH || scn_nerve_is(m, self, FLAT)) return TOUCH_NOTHING;
    if (!*(const bool *)message->payload) return TOUCH_HURT;
    effect_emit(m, EFFECT_HIT, actor_centre(walker), walker->pose.up);
    scn_nerve_set(m, self, FLAT);
    scn_stop_for(m, 3);
    return TOUCH_BOUNCE;
}

static void draw(scn_manager *m, void *data) {
    const struct actor *walker = data;
    scn_obj self = scn_self(m);
    if (!actor_begin_draw(m, walker)) return;
    vec squash = scn_nerve_is(m, self, FLAT) ? vec_of(1.3F, 0.25F, 1.3F) : vec_of(1, 1, 1);
    pose body = pose_part(&walker->pose, vec_of(0, 0, 0), squash);
    draw_part(SHAPE_BALL, &body, vec_of(0, 0.58F, 0), vec_of(0.6F, 0.48F, 0.6F),
              scn_nerve_is(m, self, CHASE) ? 0xE03878 : 0x9048D8);
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        float swing = sine((float)scn_nerve_step(m, self) / 20) * side * 0.2F;
        draw_part(SHAPE_BEAD, &body, vec_of(side * 0.3F, 0.1F, swing), vec_of(0.2F, 0.12F, 0.3F),
                  0xFFB030);
        draw_part(SHAPE_BEAD, &body, vec_of(side * 0.22F, 0.78F, 0.44F), vec_of(0.18F, 0.2F, 0.16F),
                  WHITE);
        draw_part(SHAPE_BEAD, &body, vec_of(side * 0.2F, 0.8F, 0.57F), vec_of(0.08F, 0.1F, 0.07F),
                  BLACK);
    }
}

static scn_result init(scn_manager *m, void *data, const scn_row *row) {
    return actor_init(m, data, row, 0.55F);
}

static const scn_nerve nerves[] = {
    [WANDER] = {.name = "Wander", .execute = wander},
    [CHASE] = {.name = "Chase", .execute = chase},
    [FLAT] = {.name = "Flat", .execute = flat},
};

const scn_obj_type walker_type = {
    LIVE_ACTOR("Walker", struct actor, MOVE_ENEMY, DRAW_ACTOR),
    NERVES(nerves),
    .tags = TAG_ENEMY,
    .init = init,
    .init_after_placement = actor_settle,
    .on_message = on_message,
    .draw = draw,
};
