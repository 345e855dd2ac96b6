/* Shots, which the library moves by their velocity, and the gems that enemies leave. */
#include "picture.h"

struct item {
    scn_point at;
    int32_t time_left;
};

static void age_items(scn_manager *m, void *first, scn_count count) {
    struct item *items = first;
    for (scn_count i = 0; i != count; i++)
        if (--items[i].time_left == 0) scn_obj_remove_deferred(m, scn_packed_handle(m, i));
}

static void draw_items(unsigned sprite, int size, const struct item *items, scn_count count) {
    for (scn_count i = 0; i != count; i++)
        if (is_in_view(items[i].at)) draw_sprite(sprite, items[i].at, size);
}

void fire_shot(scn_manager *m, scn_point from, scn_point to) {
    const struct item shot = {centred(from, 0, SHOT_SIZE), SHOT_TIME};
    scn_point step = step_towards(from, to, SHOT_SPEED, 0);
    scn_obj obj = scn_obj_spawn(m, SHOT, &shot, sizeof shot);
    if (obj) scn_body_set_velocity(m, obj, step.x, step.y, SCN_WALL_REMOVE);
}

static scn_result shot_init(scn_manager *m, void *data, const scn_row *row) {
    (void)row;
    return take_body(m, ((struct item *)data)->at, SHOT_SIZE, 0, LAYER_ENEMY);
}

static void shot_hit(scn_manager *m, void *data, scn_obj enemy, uint8_t phase) {
    (void)data;
    const int damage = 1;
    if (phase != SCN_CONTACT_BEGIN) return;
    scn_send(m, enemy, MESSAGE_HURT, &damage, sizeof damage);
    scn_obj_remove_deferred(m, scn_self(m));
}

static void shots_draw(scn_manager *m, void *first, scn_count count) {
    struct item *shots = first;
    scn_body_read_run(m, &shots->at);
    draw_items(SPRITE_SHOT, SHOT_SIZE, shots, count);
}

const scn_obj_type shot_type = {
    .struct_size = sizeof shot_type,
    .data_size = sizeof(struct item),
    .flags = SCN_OBJ_PLAIN_DATA,
    .name = "shot",
    .category = {MOVE_CROWD, DRAW_AIR},
    .init = shot_init,
    .on_contact = shot_hit,
    .packed_movement = age_items,
    .packed_draw = shots_draw,
};

void drop_gem(scn_manager *m, scn_point at) {
    const struct item gem = {at, GEM_TIME};
    scn_obj_spawn(m, GEM, &gem, sizeof gem);
}

static scn_result gem_init(scn_manager *m, void *data, const scn_row *row) {
    (void)row;
    return take_body(m, ((struct item *)data)->at, GEM_SIZE, LAYER_GEM, 0);
}

static void gems_drift(scn_manager *m, void *first, scn_count count) {
    struct item *gems = first;
    const scn_point goal = centred(arena_of(m)->hero, HERO_SIZE, GEM_SIZE);
    for (struct item *gem = gems; gem != gems + count; gem++) {
        if (!is_within(gem->at, goal, MAGNET_REACH)) continue;
        scn_point step = step_towards(gem->at, goal, GEM_SPEED, 0);
        gem->at.x += step.x;
        gem->at.y += step.y;
    }
    scn_body_place_run(m, &gems->at);
    age_items(m, gems, count);
}

static void gems_draw(scn_manager *m, void *first, scn_count count) {
    (void)m;
    draw_items(SPRITE_GEM, GEM_SIZE, first, count);
}

const scn_obj_type gem_type = {
    .struct_size = sizeof gem_type,
    .data_size = sizeof(struct item),
    .flags = SCN_OBJ_PLAIN_DATA,
    .name = "gem",
    .category = {MOVE_CROWD, DRAW_GROUND},
    .init = gem_init,
    .packed_movement = gems_drift,
    .packed_draw = gems_draw,
};
