#include "subsystems/gravity.h"

#include <limits.h>

struct source {
    struct source *next;
    scn_obj owner;
    struct gravity_field field;
};

struct gravity_manager {
    struct source *sources;
};

const scn_obj_type planet_gravity_manager_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "PlanetGravityManager",
    .data_size = sizeof(struct gravity_manager),
};

scn_result gravity_add(scn_manager *m, scn_obj owner, const struct gravity_field *field) {
    struct gravity_manager *manager = subsystem_data(m, SUB_GRAVITY);
    struct source *source = manager ? scn_scene_alloc(m, sizeof *source) : NULL;
    if (!source) return scn_last_error(m);
    *source = (struct source){manager->sources, owner, *field};
    manager->sources = source;
    return SCN_OK;
}

static vec nearest_part(const struct gravity_field *field, vec point) {
    vec half = field->size;
    if (field->shape != GRAVITY_PARALLEL) half.y = half.z = 0;
    if (field->shape == GRAVITY_POINT) half.x = 0;
    return pose_to_world(&field->frame, vec_clamp(pose_to_local(&field->frame, point), half));
}

vec gravity_up(scn_manager *m, vec point, vec previous) {
    const struct gravity_manager *manager = subsystem_data(m, SUB_GRAVITY);
    const vec none = {0, 0, 0};
    vec sum = none;
    int priority = INT_MIN;
    for (const struct source *at = manager ? manager->sources : NULL; at; at = at->next) {
        const struct gravity_field *field = &at->field;
        if (field->priority < priority || !in_play(m, at->owner)) continue;
        vec away = vec_sub(point, nearest_part(field, point));
        float distance = vec_length(away);
        if (field->range >= 0 && distance >= field->range) continue;
        if (field->priority > priority) sum = none;
        priority = field->priority;
        vec up = field->shape == GRAVITY_PARALLEL ? field->frame.up : vec_unit(away, none);
        /* The factor keeps a far field's pull long enough to have a direction. */
        sum = vec_step(sum, up, 1e4F / (distance > 1 ? distance * distance : 1));
    }
    return vec_unit(sum, previous);
}
