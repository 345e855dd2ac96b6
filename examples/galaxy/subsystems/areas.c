#include "subsystems/areas.h"

struct entry {
    struct entry *older;
    scn_obj owner;
    struct area area;
};

struct area_container {
    struct entry *newest[AREA_KIND_COUNT];
};

const scn_obj_type area_container_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "AreaObjContainer",
    .data_size = sizeof(struct area_container),
};

scn_result area_add(scn_manager *m, scn_obj owner, const struct area *area) {
    struct area_container *container = subsystem_data(m, SUB_AREAS);
    struct entry *entry = container ? scn_scene_alloc(m, sizeof *entry) : NULL;
    if (!entry) return scn_last_error(m);
    *entry = (struct entry){container->newest[area->kind], owner, *area};
    container->newest[area->kind] = entry;
    return SCN_OK;
}

/* The high end is outside, so that boxes side by side share no point. */
static bool spans(float half, float at) { return at >= -half && at < half; }

static bool holds(const struct area *area, vec point) {
    vec at = pose_to_local(&area->frame, point);
    if (area->shape == AREA_SPHERE) return vec_dot(at, at) < area->size.x * area->size.x;
    return spans(area->size.x, at.x) && spans(area->size.y, at.y) && spans(area->size.z, at.z);
}

const struct area *area_find(scn_manager *m, enum area_kind kind, vec point) {
    const struct area_container *container = subsystem_data(m, SUB_AREAS);
    for (const struct entry *at = container ? container->newest[kind] : NULL; at; at = at->older)
        if (in_play(m, at->owner) && holds(&at->area, point)) return &at->area;
    return NULL;
}
