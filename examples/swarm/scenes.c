/* The loading screen, the arena, and the two overlays that stop it. */
#include "picture.h"

#include <stdio.h>

#define LEVEL_FILE "arena.arc"
enum { BYTES_IN_AN_UPDATE = 1024 * 1024 };

static scn_result loading_init(scn_manager *m, void *data) {
    scn_archive *level = data;
    *level = scn_archive_load(m, LEVEL_FILE, 0);
    return *level ? SCN_OK : scn_last_error(m);
}

/* A load that has failed fails the arena's `init` too, and that ends the game with its message. */
static void loading_update(scn_manager *m, void *data) {
    if (scn_load_poll(m, *(scn_archive *)data, BYTES_IN_AN_UPDATE) != SCN_PENDING)
        scn_scene_set_deferred(m, scn_scene_create(m, SCENE_ARENA, data, sizeof(scn_archive)));
}

static void loading_draw(scn_manager *m, void *data) {
    draw_rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT, 0);
    draw_rect(0, VIEW_HEIGHT / 2 - 4,
              (int)scn_load_progress(m, *(scn_archive *)data) * VIEW_WIDTH / SCN_PROGRESS_DONE, 8,
              0xFFFFFF);
}

const scn_scene_type loading_type = {
    .struct_size = sizeof loading_type,
    .data_size = sizeof(scn_archive),
    .flags = SCN_SCENE_PLAIN_DATA,
    .name = "loading",
    .init = loading_init,
    .update = loading_update,
    .draw = loading_draw,
};

static scn_result set_walls(scn_manager *m, scn_archive level) {
    static const uint8_t solid[] = {0, 1};
    scn_table size;
    scn_row row;
    scn_size bytes;
    if (scn_archive_table(m, level, scn_archive_find(m, level, "arena/size.bcsv"), &size) ||
        scn_table_row(m, &size, 0, &row))
        return scn_last_error(m);
    const scn_map map = {
        .struct_size = sizeof map,
        .width = scn_row_uint(m, &row, "width", 0),
        .height = scn_row_uint(m, &row, "height", 0),
        .cells = scn_archive_read(m, level, scn_archive_find(m, level, "arena/walls"), &bytes),
        .solid = solid,
        .solid_count = sizeof solid};
    return scn_map_set(m, &map, 0);
}

static scn_result arena_init(scn_manager *m, void *data) {
    struct arena *arena = data;
    scn_archive level = arena->level;
    scn_table things;
    arena->health = HERO_HEALTH;
    if (scn_load_poll(m, level, 0) || set_walls(m, level) ||
        scn_camera_set_view(m, VIEW_WIDTH, VIEW_HEIGHT, VIEW_WIDTH / 2, VIEW_HEIGHT / 2) ||
        scn_archive_table(m, level, scn_archive_find(m, level, "arena/objects.bcsv"), &things))
        return scn_last_error(m);
    return scn_table_place(m, &things, NULL);
}

/* A save holds all but the level's file, and the walls that lie in it. */
static scn_result arena_load(scn_manager *m, void *data, const scn_save_info *info) {
    struct arena *arena = data;
    (void)info;
    arena->level = scn_archive_load(m, LEVEL_FILE, 0);
    return scn_load_poll(m, arena->level, 0) ? scn_last_error(m) : set_walls(m, arena->level);
}

static void arena_update(scn_manager *m, void *data) {
    struct arena *arena = data;
    arena->time++;
    if (arena->health <= 0) {
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_GAME_OVER, NULL, 0));
    } else if (scn_input_pressed(m, 0) & SCN_BUTTON_START) {
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_PAUSE, NULL, 0));
    }
}

static int32_t depth_of(scn_manager *m, void *user, scn_obj obj, const void *data) {
    (void)user, (void)data;
    return scn_body_y(m, obj);
}

static void arena_draw(scn_manager *m, void *data) {
    (void)data;
    draw_ground(m);
    scn_list_sort_by_key(m, SCN_LIST_DRAW, DRAW_BY_DEPTH, depth_of, NULL);
}

static void arena_draw_over(scn_manager *m, void *data) {
    const struct arena *arena = data;
    char line[80];
    snprintf(line, sizeof line, "TIME %u   KILLS %u   GEMS %u   SHOTS %u",
             (unsigned)(arena->time / 60), (unsigned)arena->kills, (unsigned)arena->gems,
             (unsigned)volley_size(arena->gems));
    (void)m;
    draw_rect(0, 0, VIEW_WIDTH, 36, 0x10101C);
    draw_text(8, 2, line);
    draw_rect(0, 30, arena->health * VIEW_WIDTH / HERO_HEALTH, 6, 0xE04858);
}

const scn_scene_type arena_type = {
    .struct_size = sizeof arena_type,
    .data_size = sizeof(struct arena),
    .flags = SCN_SCENE_PLAIN_DATA,
    .name = "arena",
    .init = arena_init,
    .update = arena_update,
    .draw = arena_draw,
    .draw_over = arena_draw_over,
    .load = arena_load,
};

static void draw_notice(const char *title, const char *hint) {
    dim_picture();
    draw_text(270, 10, title);
    draw_text(390, 3, hint);
}

static void pause_update(scn_manager *m, void *data) {
    (void)data;
    if (scn_input_pressed(m, 0) & SCN_BUTTON_START) scn_scene_pop_deferred(m);
}

static void pause_draw(scn_manager *m, void *data) {
    (void)m, (void)data;
    draw_notice("PAUSED", "PRESS ENTER TO GO ON");
}

const scn_scene_type pause_type = {
    .struct_size = sizeof pause_type,
    .flags = SCN_SCENE_DRAW_BELOW,
    .name = "pause",
    .update = pause_update,
    .draw = pause_draw,
};

static void game_over_update(scn_manager *m, void *data) {
    (void)data;
    const scn_archive level = arena_of(m)->level;
    if (scn_input_pressed(m, 0) & SCN_BUTTON_START)
        scn_scene_set_deferred(m, scn_scene_create(m, SCENE_ARENA, &level, sizeof level));
}

static void game_over_draw(scn_manager *m, void *data) {
    (void)m, (void)data;
    draw_notice("OVERRUN", "PRESS ENTER TO TRY AGAIN");
}

const scn_scene_type game_over_type = {
    .struct_size = sizeof game_over_type,
    .flags = SCN_SCENE_DRAW_BELOW,
    .name = "game over",
    .update = game_over_update,
    .draw = game_over_draw,
};
