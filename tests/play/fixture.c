#include "../harness.h"

#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct game game;
static uint8_t tile_bytes[256][16], world_cells[MAP_HEIGHT][MAP_WIDTH];
static const uint8_t world_solid[TILE_WALL + 1] = {[TILE_WALL] = 1};
static const uint32_t *pixels;
static uint32_t random_state;

const scn_tileset numbered_tiles = {
    .struct_size = sizeof(scn_tileset), .tile_count = 256, .tiles = &tile_bytes[0][0]};
const scn_map world = {.struct_size = sizeof(scn_map),
                       .width = MAP_WIDTH,
                       .height = MAP_HEIGHT,
                       .cells = &world_cells[0][0],
                       .solid = world_solid,
                       .solid_count = sizeof world_solid};

uint8_t world_tile(int column, int row) { return (uint8_t)(1 + (column * 7 + row * 31) % 191); }

static void record(const char *event) {
    size_t used = strlen(game.log);
    (void)snprintf(game.log + used, sizeof game.log - used, "%s ", event);
}

static void thing_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    const char event[] = {((struct thing *)data)->name, "+=-"[phase], thing(other) -> name, 0};
    assert_ptr_equal(scn_data(m, scn_self(m)), data);
    record(event);
    if (game.on_contact) game.on_contact(event[0], event[2], phase);
}

static void thing_destroy(scn_manager *m, void *data) {
    const char event[] = {'~', ((struct thing *)data)->name, 0};
    (void)m;
    record(event);
}

static void thing_movement(scn_manager *m, void *data) { (void)m, ((struct thing *)data)->moves++; }

static void thing_draw(scn_manager *m, void *data) { (void)m, ((struct thing *)data)->draws++; }

static scn_result level_init(scn_manager *m, void *data) {
    (void)m, (void)data, record("[");
    return SCN_OK;
}

static void level_destroy(scn_manager *m, void *data) { (void)m, (void)data, record("]"); }

static void level_draw(scn_manager *m, void *data) {
    (void)m, (void)data;
    if (game.on_draw) game.on_draw();
}

static const scn_obj_type thing_type = {.struct_size = sizeof(scn_obj_type),
                                        .data_size = sizeof(struct thing),
                                        .destroy = thing_destroy,
                                        .movement = thing_movement,
                                        .draw = thing_draw,
                                        .on_contact = thing_contact};
static const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type),
                                          .init = level_init,
                                          .destroy = level_destroy,
                                          .draw = level_draw};
static const scn_scene_type overlay_type = {.struct_size = sizeof(scn_scene_type),
                                            .flags = SCN_SCENE_DRAW_BELOW};

static void *counted_allocate(void *user, scn_size size) {
    (void)user;
    if (game.allocations_left == 0) return NULL;
    game.allocations_left--;
    game.allocations++;
    game.bytes += size;
    return malloc(size);
}

static void counted_release(void *user, void *memory, scn_size size) {
    (void)user;
    game.bytes -= size;
    free(memory);
}

static void make_art(void) {
    for (int tile = 0; tile < 256; tile++)
        for (int i = 0; i < 16; i++) tile_bytes[tile][i] = i < 2 ? (uint8_t)tile : i % 2 ? 0 : 255;
    for (int row = 0; row < MAP_HEIGHT; row++)
        for (int column = 0; column < MAP_WIDTH; column++)
            world_cells[row][column] = world_tile(column, row);
}

void game_restart(uint32_t model, const scn_config *config) {
    const scn_headless_config screen = {.struct_size = sizeof screen, .model = model};
    const scn_config counted = {
        .struct_size = sizeof counted, .allocate = counted_allocate, .release = counted_release};
    game_end(NULL);
    make_art();
    random_state = 1;
    game.screen = scn_headless_create(&screen);
    game.m = scn_manager_create(config ? config : &counted);
    OK(scn_backend_set(game.m, scn_headless_backend(game.screen)));
    OK(scn_obj_register(game.m, OBJ_THING, &thing_type));
    OK(scn_scene_register(game.m, SCENE_LEVEL, &level_type));
    OK(scn_scene_register(game.m, SCENE_NEXT, &level_type));
    OK(scn_scene_register(game.m, SCENE_OVERLAY, &overlay_type));
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_LEVEL, NULL, 0)));
    expect_log("[ ");
}

int game_start(void **state) {
    (void)state;
    game_restart(SCN_MODEL_COLOR, NULL);
    return 0;
}

int game_end(void **state) {
    (void)state;
    OK(scn_manager_destroy(game.m));
    scn_headless_destroy(game.screen);
    assert_int_equal(game.bytes, 0);
    memset(&game, 0, sizeof game);
    game.allocations_left = -1;
    pixels = NULL;
    return 0;
}

int set_up(void **state) { return game_start(state); }

int tear_down(void **state) { return game_end(state); }

scn_obj spawn(char name, int x, int y) {
    scn_obj obj = scn_obj_spawn(game.m, OBJ_THING, &name, 1);
    OK(scn_body_set(game.m, obj, 8, 8, 1, 1));
    OK(scn_body_place(game.m, obj, PX(x), PX(y)));
    return obj;
}

struct thing *thing(scn_obj obj) {
    struct thing *data = scn_data(game.m, obj);
    assert_non_null(data);
    return data;
}

void push_overlay(void) {
    OK(scn_scene_push(game.m, scn_scene_create(game.m, SCENE_OVERLAY, NULL, 0)));
}

/* With 0 frames it only draws. */
void run(int frames) {
    do {
        if (frames) OK(scn_update(game.m));
        OK(scn_draw(game.m));
    } while (--frames > 0);
    pixels = NULL;
}

void expect_log(const char *expected) {
    assert_string_equal(game.log, expected);
    game.log[0] = 0;
}

uint32_t pixel(int x, int y) {
    if (!pixels) pixels = scn_headless_pixels(game.screen);
    return pixels[y * SCN_SCREEN_WIDTH + x] & 0xFFFFFF;
}

uint32_t picture_hash(void) {
    uint32_t hash = 0;
    for (int y = 0; y < SCN_SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCN_SCREEN_WIDTH; x++) hash = (hash ^ pixel(x, y)) * 16777619U + 1;
    return hash;
}

int shown_tile(int x, int y) {
    int tile = 0;
    for (int i = 0; i < 8; i++) tile = tile << 1 | (pixel(x + i, y) == 0);
    return tile;
}

uint32_t random_below(uint32_t limit) {
    random_state = random_state * 1664525U + 1013904223U;
    return (random_state >> 8) % limit;
}
