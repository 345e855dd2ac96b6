/* A level: its map, HUD and checkpoint. */
#include "game.h"

#include <scene/stage.h>

typedef struct level {
    checkpoint saved;
    uint16_t carrots;
} level;

enum { MEADOW, CAVERN, DUSK, LEVEL_COUNT };
static const struct place {
    const char *name;
    const scn_map *map;
    const scn_stream *objects;
    const scn_const_table *properties;
    uint8_t bank;
} places[] = {
    {"Meadow", &meadow_map, &meadow_stream, &meadow_properties, MEADOW_MAP_BANK},
    {"Cavern", &cavern_map, &cavern_stream, &cavern_properties, CAVERN_MAP_BANK},
    {"Dusk", &dusk_map, &dusk_stream, &dusk_properties, DUSK_MAP_BANK},
};

static void paint_dusk(scn_manager *m) {
    enum { SKY = SCN_RGB(248, 184, 136), INK = SCN_RGB(40, 24, 56) };
    static const uint16_t peak[] = {SKY, SCN_RGB(216, 128, 136), SCN_RGB(152, 88, 136), INK};
    static const uint16_t grass[] = {SKY, SCN_RGB(104, 136, 72), SCN_RGB(104, 64, 72), INK};
    static const uint16_t plank[] = {SKY, SCN_RGB(208, 128, 72), SCN_RGB(160, 48, 64), INK};
    static const uint16_t pond[] = {SKY, SCN_RGB(176, 136, 200), SCN_RGB(88, 72, 168), INK};
    scn_palette_set(m, SCN_PALETTE_MAP + MAPS_ATTR_PEAK, peak);
    scn_palette_set(m, SCN_PALETTE_MAP + MAPS_ATTR_GRASS, grass);
    scn_palette_set(m, SCN_PALETTE_MAP + MAPS_ATTR_PLANK, plank);
    scn_palette_set(m, SCN_PALETTE_MAP + MAPS_ATTR_POND, pond);
}

static void show_picture(scn_manager *m, const level *self) {
    static const scn_band bands[] = {{2, 2, 2, 1}, {4, 3, 6, 0}};
    static const uint16_t white_fur[] = {0, SCN_RGB(255, 255, 255), SCN_RGB(168, 168, 168), 0};
    if (self->saved.level != CAVERN) scn_map_set_bands(m, bands, COUNT_OF(bands));
    if (self->saved.level == DUSK) paint_dusk(m);
    scn_palette_set(m, SCN_PALETTE_DMG_SPRITES, white_fur);
    scn_tileset_animate(m, maps_tileset_animations, MAPS_TILESET_ANIMATION_COUNT,
                        MAPS_TILESET_BANK);
    scn_window_set(m, &hud_map, HUD_MAP_BANK);
    scn_window_split(m, HUD_ROWS, SCN_COVER_TOP | SCN_COVER_REST);
    scn_window_place(m, 0, SCN_SCREEN_HEIGHT);
    scn_text_write_number(m, SCN_LAYER_WINDOW, 2, 0, self->carrots, 3);
    scn_text_write(m, SCN_LAYER_WINDOW, 13, 0, places[self->saved.level].name, 0);
}

static scn_result level_init(scn_manager *m, void *data) {
    level *self = data;
    checkpoint *saved = &self->saved;
    const struct place *place = &places[saved->level];
    scn_table properties;
    scn_row row;
    scn_log(m, place->name);
    self->carrots = saved->carrots;
    if (scn_map_set(m, place->map, place->bank) || scn_stream_set(m, place->objects, place->bank) ||
        scn_stream_set_gone(m, saved->gone, sizeof saved->gone) ||
        scn_table_open(m, place->properties, place->bank, &properties) ||
        scn_table_row(m, &properties, 0, &row))
        return scn_last_error(m);
    if (!saved->x && !saved->y) {
        saved->x = (int16_t)((int16_t)scn_row_int(m, &row, "start_x", 0) * SCN_PIXEL);
        saved->y = (int16_t)((int16_t)scn_row_int(m, &row, "start_y", 0) * SCN_PIXEL);
    }
    show_picture(m, self);
    scn_obj hero = scn_obj_spawn(m, OBJ_HERO, NULL, 0);
    scn_body_place(m, hero, saved->x, saved->y);
    scn_camera_set_margins(m, 56, 56, 88, 32);
    return scn_camera_follow(m, hero);
}

#if !SCN_SMALL
static scn_result save_level(scn_manager *m, void *data, const scn_save_info *info) {
    level *self = data;
    SCN_SAVE_VALUE(m, self->carrots);
    if (save_checkpoint(m, &self->saved) || self->saved.level >= LEVEL_COUNT)
        return SCN_ERR_CORRUPT;
    if (!info->loading || !info->started) return SCN_OK;
    scn_map_set(m, places[self->saved.level].map, 0);
    scn_window_set(m, &hud_map, 0);
    scn_tileset_animate(m, maps_tileset_animations, MAPS_TILESET_ANIMATION_COUNT, 0);
    return scn_stream_set(m, places[self->saved.level].objects, 0);
}
#endif

static level *this_level(scn_manager *m) { return scn_data(m, scn_scene_current(m)); }

static void store(scn_manager *m, const checkpoint *point) {
    const hop_storage *storage = scn_user(m);
    if (storage) storage->store(point);
}

void level_go_to(scn_manager *m, const checkpoint *point) {
    scn_id id = point->level < LEVEL_COUNT ? SCENE_LEVEL : SCENE_END;
    scn_scene_set_faded(m, scn_scene_create(m, id, point, sizeof *point), FADE_FRAMES);
}

void level_count_carrot(scn_manager *m) {
    scn_text_write_number(m, SCN_LAYER_WINDOW, 2, 0, ++this_level(m)->carrots, 3);
}

void level_reach_flag(scn_manager *m, scn_obj flag) {
    level *self = this_level(m);
    self->saved.carrots = self->carrots;
    self->saved.x = (int16_t)scn_body_x(m, flag);
    self->saved.y = (int16_t)scn_body_y(m, flag);
    scn_stream_read_gone(m, self->saved.gone, sizeof self->saved.gone);
    store(m, &self->saved);
}

void level_lose(scn_manager *m) {
    scn_stop_begin(m);
    level_go_to(m, &this_level(m)->saved);
}

void level_win(scn_manager *m) {
    checkpoint next = {0};
    next.carrots = this_level(m)->carrots;
    next.level = (uint8_t)(this_level(m)->saved.level + 1);
    store(m, &next);
    scn_stop_begin(m);
    level_go_to(m, &next);
}

const scn_scene_type level_type = {SCENE("Level"), .data_size = sizeof(level), .init = level_init,
                                   SAVED_BY(save_level)};
