/* The start of the game, the title, the pause and the ending. */
#include "game.h"

static scn_result show_meadow(scn_manager *m) {
    static const scn_band bands[] = {{0, 2, 0, 2}, {8, 3, 0, 5}, {11, 2, 0, 16}};
    scn_map_set(m, &title_map, TITLE_MAP_BANK);
    return scn_map_set_bands(m, bands, COUNT_OF(bands));
}

#if !SCN_SMALL
scn_result save_checkpoint(scn_manager *m, checkpoint *point) {
    SCN_SAVE_VALUE(m, point->carrots);
    SCN_SAVE_VALUE(m, point->x);
    SCN_SAVE_VALUE(m, point->y);
    SCN_SAVE_VALUE(m, point->level);
    return scn_save_values(m, point->gone, 1, sizeof point->gone);
}

scn_result save_four_bytes(scn_manager *m, void *data, const scn_save_info *info) {
    (void)info;
    return scn_save_values(m, data, 1, 4);
}

static scn_result save_meadow(scn_manager *m, void *data, const scn_save_info *info) {
    if (info->loading && info->started) show_meadow(m);
    return save_checkpoint(m, data);
}
#endif

static scn_result title_init(scn_manager *m, void *data) {
    const hop_storage *storage = scn_user(m);
    show_meadow(m);
    if (storage && storage->load(data))
        return scn_text_write(m, SCN_LAYER_MAP, 2, 14, "Start: new game\n\nA: continue", 0);
    return scn_text_write(m, SCN_LAYER_MAP, 4, 15, "Press Start!", 0);
}

static void title_update(scn_manager *m, void *data) {
    static const checkpoint new_game = {0};
    uint16_t pressed = scn_input_pressed(m, 0);
    if (pressed & SCN_BUTTON_START) level_go_to(m, &new_game);
    if (pressed & SCN_BUTTON_A) level_go_to(m, data);
}

const scn_scene_type title_type = {SCENE("Title"), .data_size = sizeof(checkpoint),
                                   .init = title_init, .update = title_update,
                                   SAVED_BY(save_meadow)};

static scn_result ending_init(scn_manager *m, void *data) {
    show_meadow(m);
    scn_text_write_number(m, SCN_LAYER_MAP, 4, 16, ((checkpoint *)data)->carrots, 3);
    scn_text_write(m, SCN_LAYER_MAP, 8, 16, "carrots!", 0);
    return scn_text_write(m, SCN_LAYER_MAP, 1, 14, "Home at last, with", 4);
}

const scn_scene_type ending_type = {SCENE("Ending"), .data_size = sizeof(checkpoint),
                                    .init = ending_init, .update = title_update,
                                    SAVED_BY(save_meadow)};

static scn_result pause_init(scn_manager *m, void *data) {
    (void)data;
    return scn_fade_to(m, 160, 4);
}

static void pause_update(scn_manager *m, void *data) {
    (void)data;
    if (!(scn_input_pressed(m, 0) & SCN_BUTTON_START)) return;
    scn_fade_to(m, SCN_BRIGHTNESS_FULL, 4);
    scn_scene_pop_deferred(m);
}

const scn_scene_type pause_type = {SCENE("Pause"), .flags = SCN_SCENE_DRAW_BELOW,
                                   .init = pause_init, .update = pause_update};

scn_result hop_prepare(scn_manager *m) {
    SCENES(SCN_X_REGISTER_SCENE)
    OBJECTS(SCN_X_REGISTER_OBJ)
    scn_tileset_load(m, SLOT_TILES, &maps_tileset, MAPS_TILESET_BANK);
    scn_tileset_load(m, SLOT_SPRITES, &sprites_tileset, SPRITES_TILESET_BANK);
    scn_text_set_font(m, ' ', 'Z', MAPS_TILE_FONT, MAPS_ATTR_FONT);
    return scn_last_error(m);
}

scn_result hop_start(scn_manager *m) {
    if (!hop_prepare(m)) scn_scene_set(m, scn_scene_create(m, SCENE_TITLE, NULL, 0));
    return scn_last_error(m);
}
