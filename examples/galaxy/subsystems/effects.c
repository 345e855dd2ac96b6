#include "subsystems/effects.h"

#include "draw/draw.h"

static const struct preset {
    int count, frames;
    float speed, weight, size;
    color colors[2];
} presets[] = {
    [EFFECT_GLINT] = {8, 24, 0.08F, 0.002F, 0.22F, {GOLD, WHITE}},
    [EFFECT_DUST] = {6, 18, 0.05F, 0, 0.2F, {WHITE, 0xD0D8E0}},
    [EFFECT_TRAIL] = {1, 36, 0.02F, 0, 0.3F, {0x70E8FF, GOLD}},
    [EFFECT_HIT] = {12, 22, 0.14F, 0.004F, 0.28F, {RED, 0xFFA040}},
    [EFFECT_FIREWORK] = {28, 50, 0.15F, 0.003F, 0.25F, {GOLD, 0xFF90E0}},
};

struct particle {
    vec position, velocity, pull;
    enum effect effect;
    int frames_left;
};

struct effect_system {
    struct particle pool[MAX_PARTICLES];
    int next;
    uint32_t seed;
};

static void movement(scn_manager *m, void *data) {
    struct effect_system *system = data;
    (void)m;
    for (struct particle *at = system->pool; at < system->pool + MAX_PARTICLES; at++) {
        if (!at->frames_left) continue;
        at->frames_left--;
        at->velocity = vec_step(at->pull, at->velocity, 0.96F);
        at->position = vec_add(at->position, at->velocity);
    }
}

static void draw(scn_manager *m, void *data) {
    const struct effect_system *system = data;
    (void)m;
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const struct particle *at = &system->pool[i];
        const struct preset *preset = &presets[at->effect];
        float size = preset->size * (float)at->frames_left / (float)preset->frames;
        if (at->frames_left) draw_spark(at->position, size, preset->colors[i % 2]);
    }
}

const scn_obj_type effect_system_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "EffectSystem",
    .data_size = sizeof(struct effect_system),
    .category = {[SCN_LIST_MOVEMENT] = MOVE_SCENERY, [SCN_LIST_DRAW] = DRAW_EFFECT},
    .movement = movement,
    .draw = draw,
};

/* From -1 to 1. */
static float scatter(struct effect_system *system) {
    system->seed = system->seed * 1664525U + 1013904223U;
    return (float)(system->seed >> 16) / 32768 - 1;
}

void effect_emit(scn_manager *m, enum effect effect, vec position, vec up) {
    struct effect_system *system = subsystem_data(m, SUB_EFFECTS);
    const struct preset *preset = &presets[effect];
    for (int i = 0; system && i < preset->count; i++) {
        vec way; /* One at a time, since C leaves the order of arguments open. */
        way.x = scatter(system);
        way.y = scatter(system);
        way.z = scatter(system);
        vec velocity = vec_scale(vec_step(vec_unit(way, up), up, 0.5F), preset->speed);
        system->pool[system->next] = (struct particle){
            position, velocity, vec_scale(up, -preset->weight), effect, preset->frames};
        system->next = (system->next + 1) % MAX_PARTICLES;
    }
}

int effect_particle_count(scn_manager *m) {
    const struct effect_system *system = subsystem_data(m, SUB_EFFECTS);
    int count = 0;
    for (int i = 0; system && i < MAX_PARTICLES; i++) count += system->pool[i].frames_left > 0;
    return count;
}
