/* A level: a Tiled map, with the objects that were placed on it. */
#include "hud.h"
#include "roster.h"

#include "maps.h"
#include <scene/stage.h>

#define GOAL_TENS_PER_HEART 10
#define FALL_FRAMES 60

static const struct {
    const char *name;
    const scn_map *map;
    const scn_const_table *objects;
    uint8_t bank;
} levels[] = {
    {"level Wood", &wood_map, &wood_objects, WOOD_MAP_BANK},
    {"level Crypt", &crypt_map, &crypt_objects, CRYPT_MAP_BANK},
};

enum { LEVEL_PLAY, LEVEL_FALLEN, LEVEL_CLEARED };

typedef struct level {
    hud hud;
} level;

static scn_result level_init(scn_manager *m, void *data) {
    level *self = data;
    uint8_t bank = levels[game.level].bank;
    scn_table objects;
    scn_log(m, levels[game.level].name);
    game.score_at_level_start = game.score;
    game.hearts = MAX_HEARTS;
    game.keys = game.held = game.tick = game.random = game.roster_count = game.turn = 0;

    scn_result result = scn_map_set(m, levels[game.level].map, bank);
    if (!result) result = hud_show(m, &self->hud);
    if (!result) result = scn_camera_set_margins(m, 72, 56, 72, 56 + HUD_PIXELS);
    if (!result) result = scn_table_open(m, levels[game.level].objects, bank, &objects);
    if (!result) result = scn_table_place(m, &objects, NULL);
    if (result) return result;
    do roster_next_turn(m);
    while (game.turn);
    return SCN_OK;
}

static void level_play(scn_manager *m, void *data) {
    level *self = data;
    uint8_t held = (uint8_t)scn_input_held(m, 0);
    /* A keyboard can hold opposite directions. */
    if ((held & SIDEWAYS) == SIDEWAYS) held ^= SIDEWAYS;
    if ((held & UPRIGHT) == UPRIGHT) held ^= UPRIGHT;
    scn_bool steady = held == game.held;
    game.held = held;

    /* A frame in which the hero turns has no time for more. */
    if (game.hud_is_stale)
        hud_refresh(m, &self->hud);
    else if (!game.hearts)
        scn_nerve_set(m, scn_self(m), LEVEL_FALLEN);
    else if (steady)
        roster_next_turn(m);

    if (held & SCN_BUTTON_START && scn_input_pressed(m, 0) & SCN_BUTTON_START &&
        !scn_fade_active(m))
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_PAUSE, NULL, 0));
}

static void level_stop(scn_manager *m, void *data) {
    (void)data;
    game.tick = 0;
    scn_stop_begin(m);
}

static void level_fallen(scn_manager *m, void *data) {
    (void)data;
    if (++game.tick == FALL_FRAMES) go_to_scene(m, SCENE_GAME_OVER);
}

static void level_cleared(scn_manager *m, void *data) {
    level_stop(m, data);
    score_add((uint8_t)(game.hearts * GOAL_TENS_PER_HEART));
    if (game.level == COUNT_OF(levels) - 1)
        go_to_scene(m, SCENE_ENDING);
    else
        go_to_level(m, game.level + 1);
}

static scn_result level_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)data;
    scn_scene self = scn_self(m);
    if (message->id != MSG_GOAL || !scn_nerve_is(m, self, LEVEL_PLAY)) return SCN_OK;
    return scn_nerve_set(m, self, LEVEL_CLEARED);
}

static const scn_nerve level_nerves[] = {
    {.name = "Play", .execute = level_play},
    {.name = "Fallen", .enter = level_stop, .execute = level_fallen},
    {.name = "Cleared", .enter = level_cleared},
};

const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(level),
    .nerve_count = COUNT_OF(level_nerves),
    .name = "Level",
    .nerves = level_nerves,
    .on_message = level_on_message,
    .init = level_init,
};
