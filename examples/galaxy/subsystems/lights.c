#include "subsystems/lights.h"

#include "subsystems/areas.h"

const struct light light_presets[LIGHT_COUNT] = {
    [LIGHT_DAY] = {{0.42F, 0.44F, 0.58F}, {0.72F, 0.68F, 0.52F}},
    [LIGHT_SUNSET] = {{0.55F, 0.36F, 0.5F}, {0.7F, 0.58F, 0.3F}},
    [LIGHT_NIGHT] = {{0.3F, 0.34F, 0.62F}, {0.55F, 0.6F, 0.55F}},
};

struct light_director {
    int preset, blend_left;
    struct light blend_from;
};

static void movement(scn_manager *m, void *data) {
    struct light_director *director = data;
    (void)m;
    if (director->blend_left) director->blend_left--;
}

const scn_obj_type light_director_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "LightDirector",
    .data_size = sizeof(struct light_director),
    .category = {[SCN_LIST_MOVEMENT] = MOVE_SCENERY},
    .movement = movement,
};

struct light light_current(scn_manager *m) {
    const struct light_director *director = subsystem_data(m, SUB_LIGHTS);
    if (!director) return light_presets[LIGHT_DAY];
    const struct light *goal = &light_presets[director->preset];
    float t = (float)director->blend_left / LIGHT_BLEND_FRAMES;
    return (struct light){vec_mix(goal->ambient, director->blend_from.ambient, t),
                          vec_mix(goal->sun, director->blend_from.sun, t)};
}

void light_watch(scn_manager *m, vec point) {
    struct light_director *director = subsystem_data(m, SUB_LIGHTS);
    const struct area *area = area_find(m, AREA_LIGHT, point);
    int preset = area && (unsigned)area->argument < LIGHT_COUNT ? area->argument : LIGHT_DAY;
    if (!director || preset == director->preset) return;
    *director = (struct light_director){preset, LIGHT_BLEND_FRAMES, light_current(m)};
}
