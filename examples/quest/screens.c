/* The scenes with no objects: the title, the pause overlay, game over and the ending. */
#include "game.h"

#include "maps.h"
#include "sprites.h"

#define ROAD_Y PIXELS(124)
#define TOWER_X PIXELS(136)

typedef struct screen {
    uint8_t tick;
} screen;

static scn_bool chosen(scn_manager *m, uint8_t buttons) {
    return (scn_input_pressed(m, 0) & buttons) && !scn_fade_active(m);
}

static void show_score(scn_manager *m, const score *shown, uint8_t column, uint8_t row) {
    for (uint8_t i = 0; i < SCORE_DIGITS; i++)
        scn_map_set_tile(m, column + i, row, MAPS_TILE_DIGIT + shown->digits[i], MAPS_ATTR_DIGIT);
}

static void draw_flame(scn_manager *m, uint8_t tick, scn_coord x, scn_coord y) {
    scn_sprite_draw(m, SLOT_SPRITES, SPRITES_FRAME_FLAME, tick & 8 ? SCN_ATTR_FLIP_X : 0, x, y);
}

static scn_result title_init(scn_manager *m, void *data) {
    (void)data;
    return scn_map_set(m, &title_map, TITLE_MAP_BANK);
}

static void title_update(scn_manager *m, void *data) {
    ((screen *)data)->tick++;
    if (!chosen(m, SCN_BUTTON_START | SCN_BUTTON_A)) return;
    for (uint8_t i = 0; i < SCORE_DIGITS; i++) game.score.digits[i] = 0;
    go_to_level(m, 0);
}

/* The warden carries the flame off, and the hero runs after it. */
static void title_draw(scn_manager *m, void *data) {
    uint8_t tick = ((const screen *)data)->tick;
    scn_coord x = (scn_coord)PIXELS((uint8_t)(tick + 128) - 32);
    scn_coord bob = tick & 16 ? PIXELS(1) : 0;
    scn_sprite_draw(m, SLOT_SPRITES, SPRITES_FRAME_HERO + 4 + (tick >> 3 & 1), 0, x - PIXELS(48),
                    ROAD_Y);
    draw_flame(m, tick, x + PIXELS(20), ROAD_Y - PIXELS(8) - bob);
    scn_sprite_draw(m, SLOT_SPRITES, SPRITES_FRAME_WARDEN, 0, x, ROAD_Y - PIXELS(10) - bob);
}

const scn_scene_type title_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(screen),
    .name = "Title",
    .init = title_init,
    .update = title_update,
    .draw = title_draw,
};

/* Its window replaces the HUD, which the library brings back at the pop. */
static scn_result pause_init(scn_manager *m, void *data) {
    (void)data;
    scn_result result = scn_window_set(m, &pause_map, PAUSE_MAP_BANK);
    return result ? result : scn_window_place(m, 0, SCN_SCREEN_HEIGHT - PAUSE_MAP_HEIGHT * 8);
}

static void pause_update(scn_manager *m, void *data) {
    (void)data;
    if (chosen(m, SCN_BUTTON_START))
        scn_scene_pop_deferred(m);
    else if (chosen(m, SCN_BUTTON_SELECT))
        go_to_scene(m, SCENE_TITLE);
}

const scn_scene_type pause_type = {
    .struct_size = sizeof(scn_scene_type),
    .flags = SCN_SCENE_DRAW_BELOW,
    .name = "Pause",
    .init = pause_init,
    .update = pause_update,
};

static scn_result game_over_init(scn_manager *m, void *data) {
    (void)data;
    scn_result result = scn_map_set(m, &game_over_map, GAME_OVER_MAP_BANK);
    show_score(m, &game.score, 10, 8);
    return result;
}

static void game_over_update(scn_manager *m, void *data) {
    (void)data;
    if (chosen(m, SCN_BUTTON_START)) {
        game.score = game.score_at_level_start;
        go_to_level(m, game.level);
    } else if (chosen(m, SCN_BUTTON_SELECT)) {
        go_to_scene(m, SCENE_TITLE);
    }
}

const scn_scene_type game_over_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "GameOver",
    .init = game_over_init,
    .update = game_over_update,
};

static scn_result ending_init(scn_manager *m, void *data) {
    (void)data;
    uint8_t i = 0;
    while (i < SCORE_DIGITS - 1 && game.score.digits[i] == game.best.digits[i]) i++;
    if (game.score.digits[i] > game.best.digits[i]) game.best = game.score;
    scn_result result = scn_map_set(m, &ending_map, ENDING_MAP_BANK);
    show_score(m, &game.score, 8, 7);
    show_score(m, &game.best, 8, 9);
    return result;
}

static void ending_update(scn_manager *m, void *data) {
    ((screen *)data)->tick++;
    if (chosen(m, SCN_BUTTON_START)) go_to_scene(m, SCENE_TITLE);
}

static void ending_draw(scn_manager *m, void *data) {
    uint8_t tick = ((const screen *)data)->tick;
    draw_flame(m, tick, TOWER_X, PIXELS(64));
    scn_sprite_draw(m, SLOT_SPRITES, SPRITES_FRAME_HERO, tick & 16 ? SCN_ATTR_FLIP_X : 0,
                    TOWER_X - PIXELS(20), ROAD_Y - (tick & 16 ? PIXELS(3) : 0));
}

const scn_scene_type ending_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(screen),
    .name = "Ending",
    .init = ending_init,
    .update = ending_update,
    .draw = ending_draw,
};
