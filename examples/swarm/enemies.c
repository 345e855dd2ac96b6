/* Bats fly at the hero over the walls, beetles slide along them, and nests replace both. */
#include "picture.h"

struct nest {
    scn_box area;
    scn_id brood;
    int32_t missing;
};

struct enemy {
    scn_point at;
    scn_obj nest;
    int16_t health;
    uint8_t speed;
};

struct beetle {
    struct enemy enemy;
    scn_point step;
};

static scn_result enemy_init(scn_manager *m, void *data, const scn_row *row) {
    (void)row;
    return take_body(m, ((struct enemy *)data)->at, ENEMY_SIZE, LAYER_ENEMY, 0);
}

static scn_result enemy_hear(scn_manager *m, void *data, const scn_message *message) {
    struct enemy *enemy = data;
    enemy->health = (int16_t)(enemy->health - *(const int *)message->payload);
    if (enemy->health > 0) return SCN_OK;
    arena_of(m)->kills++;
    ((struct nest *)scn_data(m, enemy->nest))->missing++;
    drop_gem(m, centred(enemy->at, ENEMY_SIZE, GEM_SIZE));
    return scn_obj_remove_deferred(m, scn_self(m));
}

static void bats_fly(scn_manager *m, void *first, scn_count count) {
    struct enemy *bats = first;
    const scn_point goal = centred(arena_of(m)->hero, HERO_SIZE, ENEMY_SIZE);
    const uint32_t time = arena_of(m)->time;
    for (struct enemy *bat = bats; bat != bats + count; bat++) {
        scn_point step = step_towards(bat->at, goal, bat->speed, time);
        bat->at.x += step.x;
        bat->at.y += step.y;
    }
    scn_body_place_run(m, &bats->at);
}

static void beetles_walk(scn_manager *m, void *first, scn_count count) {
    struct beetle *beetles = first;
    const scn_point goal = centred(arena_of(m)->hero, HERO_SIZE, ENEMY_SIZE);
    const uint32_t time = arena_of(m)->time;
    for (struct beetle *beetle = beetles; beetle != beetles + count; beetle++)
        beetle->step = step_towards(beetle->enemy.at, goal, beetle->enemy.speed, time);
    scn_body_move_run(m, &beetles->step, NULL);
    scn_body_read_run(m, &beetles->enemy.at);
}

static unsigned pose_of(scn_manager *m, const struct enemy *enemy) {
    return (arena_of(m)->time * enemy->speed / 64) % 2;
}

static void bat_draw(scn_manager *m, void *data) {
    const struct enemy *bat = data;
    if (is_in_view(bat->at)) draw_sprite(SPRITE_BAT + pose_of(m, bat), bat->at, ENEMY_SIZE);
}

static void beetle_draw(scn_manager *m, void *data) {
    const struct enemy *beetle = data;
    if (is_in_view(beetle->at))
        draw_sprite(SPRITE_BEETLE + pose_of(m, beetle), beetle->at, ENEMY_SIZE);
}

const scn_obj_type bat_type = {
    .struct_size = sizeof bat_type,
    .data_size = sizeof(struct enemy),
    .flags = SCN_OBJ_PLAIN_DATA,
    .name = "bat",
    .category = {MOVE_CROWD, DRAW_BY_DEPTH},
    .init = enemy_init,
    .on_message = enemy_hear,
    .packed_movement = bats_fly,
    .draw = bat_draw,
};

const scn_obj_type beetle_type = {
    .struct_size = sizeof beetle_type,
    .data_size = sizeof(struct beetle),
    .flags = SCN_OBJ_PLAIN_DATA,
    .name = "beetle",
    .category = {MOVE_CROWD, DRAW_BY_DEPTH},
    .init = enemy_init,
    .on_message = enemy_hear,
    .packed_movement = beetles_walk,
    .draw = beetle_draw,
};

/* Nothing hatches beside the hero. */
static void hatch(scn_manager *m, struct nest *nest, int32_t tries) {
    struct arena *arena = arena_of(m);
    for (; tries > 0 && nest->missing > 0; tries--) {
        struct enemy enemy = {.at = somewhere_in(&nest->area, &arena->seed),
                              .nest = scn_self(m),
                              .health = nest->brood == BAT ? BAT_HEALTH : BEETLE_HEALTH};
        enemy.speed = (uint8_t)(SLOWEST_ENEMY + roll(&arena->seed, ENEMY_SPEEDS));
        if (!is_within(enemy.at, arena->hero, HATCH_DISTANCE) &&
            scn_obj_spawn(m, nest->brood, &enemy, sizeof enemy))
            nest->missing--;
    }
}

static scn_result nest_init(scn_manager *m, void *data, const scn_row *row) {
    char brood[16];
    scn_row_string(m, row, "brood", "", brood, sizeof brood);
    struct nest *nest = data;
    *nest = (struct nest){area_of(m, row), scn_obj_type_named(m, brood),
                          scn_row_int(m, row, "count", 0)};
    return nest->brood == BAT || nest->brood == BEETLE ? SCN_OK : SCN_ERR_INVALID;
}

static void nest_fill(scn_manager *m, void *data) {
    hatch(m, data, 2 * ((struct nest *)data)->missing);
}

static void nest_breed(scn_manager *m, void *data) { hatch(m, data, HATCHES_IN_AN_UPDATE); }

const scn_obj_type nest_type = {
    .struct_size = sizeof nest_type,
    .data_size = sizeof(struct nest),
    .flags = SCN_OBJ_PLAIN_DATA,
    .name = "nest",
    .category = {MOVE_NESTS},
    .init = nest_init,
    .init_after_placement = nest_fill,
    .movement = nest_breed,
};
