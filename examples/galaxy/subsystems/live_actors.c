#include "subsystems/live_actors.h"

vec actor_centre(const struct actor *actor) {
    return vec_step(actor->pose.position, actor->pose.up, actor->radius);
}

/* The first for 0. */
static scn_obj next_living(scn_manager *m, scn_obj actor) {
    scn_obj group = scn_group_live_actors(m);
    do actor = scn_group_next(m, group, actor);
    while (actor && scn_obj_killed(m, actor));
    return actor;
}

scn_obj live_actors_nearest(scn_manager *m, scn_tags tags, vec point) {
    scn_obj nearest = 0;
    float least = 0;
    for (scn_obj obj = next_living(m, 0); obj; obj = next_living(m, obj)) {
        if (!(scn_obj_tags(m, obj) & tags)) continue;
        float distance = vec_distance(actor_centre(scn_data(m, obj)), point);
        if (nearest && distance >= least) continue;
        nearest = obj;
        least = distance;
    }
    return nearest;
}

scn_result live_actors_touch(scn_manager *m, scn_obj toucher, const void *payload, scn_size size) {
    const struct actor *actor = scn_data(m, toucher);
    scn_result highest = 0;
    for (scn_obj obj = next_living(m, 0); actor && obj; obj = next_living(m, obj)) {
        const struct actor *other = scn_data(m, obj);
        float distance = vec_distance(actor_centre(actor), actor_centre(other));
        if (obj == toucher || distance >= actor->radius + other->radius) continue;
        scn_result answer = scn_send(m, obj, MSG_TOUCH, payload, size);
        if (answer > highest) highest = answer;
    }
    return highest;
}
