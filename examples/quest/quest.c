/* The start of the game, and what outlives its scenes. */
#include "game.h"

#include "maps.h"
#include "sprites.h"

quest_state game;

scn_result quest_start(scn_manager *m) {
    SCENES(SCN_X_REGISTER_SCENE)
    OBJECTS(SCN_X_REGISTER_OBJ)
    scn_tileset_load(m, SLOT_TILES, &maps_tileset, MAPS_TILESET_BANK);
    scn_tileset_load(m, SLOT_SPRITES, &sprites_tileset, SPRITES_TILESET_BANK);
    scn_scene_set(m, scn_scene_create(m, SCENE_TITLE, NULL, 0));
    return scn_last_error(m);
}

uint8_t random_byte(void) {
    game.random = (uint8_t)(game.random * 5 + 59);
    return (uint8_t)(game.random ^ game.random >> 4);
}

void score_add(uint8_t tens) {
    uint8_t *digit = game.score.digits + SCORE_DIGITS;
    while (tens && digit != game.score.digits) {
        uint8_t sum = *--digit + tens;
        for (tens = 0; sum >= 10; sum -= 10) tens++;
        *digit = sum;
    }
    if (tens) /* The score is full. */
        for (uint8_t i = 0; i < SCORE_DIGITS; i++) digit[i] = 9;
    game.hud_is_stale = 1;
}

void go_to_scene(scn_manager *m, scn_id id) {
    scn_scene_set_faded(m, scn_scene_create(m, id, NULL, 0), FADE_FRAMES);
}

void go_to_level(scn_manager *m, uint8_t level) {
    game.level = level;
    go_to_scene(m, SCENE_LEVEL);
}
