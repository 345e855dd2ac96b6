/* A level: a Tiled map, with the objects that were placed on it. */
#include "actor.h"
#include "hud.h"

#include "maps.h"
#include <scene/stage.h>

#define GOAL_TENS_PER_HEART 10
#define FALL_FRAMES 60

/* An actor that is further than this from the hero is off the screen. */
#define CLIP_X PIXELS(128)
#define CLIP_Y PIXELS(112)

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
    scn_obj actors, last_clipped;
    hud hud;
} level;

/* Takes one actor a frame out of the game while it is far away, and puts it back as it nears. */
static void clip_next_actor(scn_manager *m, level *self) {
    scn_obj next = scn_group_next(m, self->actors, self->last_clipped);
    self->last_clipped = next;
    if (!next) return;
    const actor *other = scn_data(m, next);
    scn_bool near = actor_near_hero(m, other, CLIP_X, CLIP_Y);
    if (near != scn_obj_killed(m, next)) return;
    if (near)
        scn_obj_appear(m, next);
    else
        scn_obj_kill(m, next);
}

static scn_result level_init(scn_manager *m, void *data) {
    level *self = data;
    uint8_t bank = levels[game.level].bank;
    scn_table objects;
    scn_log(m, levels[game.level].name);
    game.score_at_level_start = game.score;
    game.hearts = MAX_HEARTS;
    game.keys = game.tick = game.random = 0;

    scn_result result = scn_map_set(m, levels[game.level].map, bank);
    if (!result) result = hud_show(m, &self->hud);
    if (!result) result = scn_camera_set_margins(m, 72, 56, 72, 56 + HUD_PIXELS);
    if (!result) result = scn_table_open(m, levels[game.level].objects, bank, &objects);
    if (!result) result = scn_table_place(m, &objects, NULL);
    if (result) return result;

    self->actors = scn_group_live_actors(m);
    do clip_next_actor(m, self);
    while (self->last_clipped);
    return SCN_OK;
}

static void level_update(scn_manager *m, void *data) {
    level *self = data;
    game.tick++;
    if (game.hud_is_stale)
        hud_refresh(m, &self->hud);
    else
        clip_next_actor(m, self);
}

static void level_play(scn_manager *m, void *data) {
    (void)data;
    if (scn_input_pressed(m, 0) & SCN_BUTTON_START && !scn_fade_active(m))
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_PAUSE, NULL, 0));
}

static void level_fallen(scn_manager *m, void *data) {
    (void)data;
    if (scn_nerve_step(m, scn_self(m)) == FALL_FRAMES) go_to_scene(m, SCENE_GAME_OVER);
}

static void level_cleared(scn_manager *m, void *data) {
    (void)data;
    score_add((uint8_t)(game.hearts * GOAL_TENS_PER_HEART));
    if (game.level == COUNT_OF(levels) - 1)
        go_to_scene(m, SCENE_ENDING);
    else
        go_to_level(m, game.level + 1);
}

static scn_result level_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)data;
    scn_scene self = scn_self(m);
    if (message->id != MSG_HERO_FELL && message->id != MSG_GOAL) return SCN_OK;
    if (!scn_nerve_is(m, self, LEVEL_PLAY)) return SCN_OK;
    scn_stop_begin(m);
    return scn_nerve_set(m, self, message->id == MSG_GOAL ? LEVEL_CLEARED : LEVEL_FALLEN);
}

static const scn_nerve level_nerves[] = {
    {.name = "Play", .execute = level_play},
    {.name = "Fallen", .execute = level_fallen},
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
    .update = level_update,
};
