/* The game, for every platform: collect all the coins, and the level starts again. */
#include "game.h"

#include "maps.h" /* scene-pack writes these two from the files in assets/. */
#include "sprites.h"

enum { SCENE_LEVEL };
enum { OBJ_HERO, OBJ_COIN };
enum { SLOT_TILES, SLOT_SPRITES };
enum { LAYER_HERO = 1, LAYER_COIN = 2 };
enum { FADE_UPDATES = 16 };

/* Gives the object a square body, where the map has it. */
static scn_result place(scn_manager *m, const scn_row *row, uint8_t size, uint8_t layer,
                        uint8_t touches) {
    scn_result result = scn_body_set(m, scn_self(m), size, size, layer, touches);
    if (result != SCN_OK) return result;
    return scn_body_place(m, scn_self(m), (scn_coord)scn_row_int(m, row, "pos_x", 0) * SCN_PIXEL,
                          (scn_coord)scn_row_int(m, row, "pos_y", 0) * SCN_PIXEL);
}

static scn_result coin_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    scn_result result = place(m, row, 8, LAYER_COIN, 0);
    if (result != SCN_OK) return result;
    return scn_sprite_set(m, scn_self(m), SLOT_SPRITES, SPRITES_FRAME_COIN, 2, 0);
}

/* In Tiled, an object's class is the name of its type. */
static const scn_obj_type coin_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Coin",
    .init = coin_init,
};

/* Each hero has one of these. It starts as zeroes. */
struct hero {
    uint8_t flip;
};

static scn_result hero_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    scn_result result = place(m, row, 16, LAYER_HERO, LAYER_COIN);
    if (result != SCN_OK) return result;
    return scn_camera_follow(m, scn_self(m));
}

static void hero_movement(scn_manager *m, void *data) {
    struct hero *hero = data;
    uint16_t held = scn_input_held(m, 0);
    scn_coord x = 0, y = 0;
    if (held & SCN_BUTTON_LEFT) x -= SCN_PIXEL;
    if (held & SCN_BUTTON_RIGHT) x += SCN_PIXEL;
    if (held & SCN_BUTTON_UP) y -= SCN_PIXEL;
    if (held & SCN_BUTTON_DOWN) y += SCN_PIXEL;
    scn_body_move(m, scn_self(m), x, y);

    if (x) hero->flip = x < 0 ? SCN_ATTR_FLIP_X : 0;
    scn_sprite_set(m, scn_self(m), SLOT_SPRITES, SPRITES_FRAME_HERO, x || y ? 2 : 1, hero->flip);
}

static void hero_on_contact(scn_manager *m, void *data, scn_obj coin, uint8_t phase) {
    (void)data;
    if (phase == SCN_CONTACT_BEGIN) scn_obj_remove_deferred(m, coin);
}

static const scn_obj_type hero_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Hero",
    .data_size = sizeof(struct hero),
    .init = hero_init,
    .movement = hero_movement,
    .on_contact = hero_on_contact,
};

struct level {
    scn_bool is_won;
};

static scn_result level_init(scn_manager *m, void *data) {
    (void)data;
    scn_table objects;
    scn_result result = scn_map_set(m, &level_map, LEVEL_MAP_BANK);
    if (result == SCN_OK) result = scn_table_open(m, &level_objects, LEVEL_MAP_BANK, &objects);
    if (result == SCN_OK) result = scn_table_place(m, &objects, NULL);
    return result;
}

static void level_update(scn_manager *m, void *data) {
    struct level *level = data;
    if (level->is_won || scn_obj_find_by_type(m, OBJ_COIN, NULL, 0) != 0) return;
    level->is_won = 1;
    scn_scene_set_faded(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0), FADE_UPDATES);
}

static const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Level",
    .data_size = sizeof(struct level),
    .init = level_init,
    .update = level_update,
};

scn_result game_start(scn_manager *m) {
    scn_obj_register(m, OBJ_HERO, &hero_type);
    scn_obj_register(m, OBJ_COIN, &coin_type);
    scn_scene_register(m, SCENE_LEVEL, &level_type);
    scn_tileset_load(m, SLOT_TILES, &maps_tileset, MAPS_TILESET_BANK);
    scn_tileset_load(m, SLOT_SPRITES, &sprites_tileset, SPRITES_TILESET_BANK);
    scn_scene_set(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0));
    return scn_last_error(m);
}
