#include "level.h"
#include "probe.h"

enum { WIDTH = 64, HEIGHT = 18, SPEED = SCN_PIXEL, GRAVITY = 4, TOP_SPEED = 64, ROWS = 32 };

struct level level;

/* Three storeys of ledges, six tiles wide, over a floor. */
#define TIMES_4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define LINE(...) TIMES_4(__VA_ARGS__, __VA_ARGS__)
#define AIR LINE(0, 0, 0, 0, 0, 0, 0, 0)
#define STOREY(tile) AIR, AIR, AIR, LINE(0, tile, tile, tile, tile, tile, tile, 0)
static const uint8_t cells[WIDTH * HEIGHT] = {
    STOREY(1), STOREY(2), STOREY(1), TIMES_4(AIR), LINE(TIMES_4(1, 3)), LINE(TIMES_4(1, 1))};
static const uint8_t solid[] = {0, 1, 0, 1}, terrain[] = {0, 0, SCN_TERRAIN_PLATFORM, 2};
static const scn_map map = {.struct_size = sizeof(scn_map),
                            .width = WIDTH,
                            .height = HEIGHT,
                            .cells = cells,
                            .solid = solid,
                            .solid_count = sizeof solid,
                            .terrain = terrain};

static const scn_sprite_part pair[] = {{-8, -8, 0, 0}, {0, 8, 2, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part *const frames[] = {pair, pair, pair};
static const scn_tileset sheet = {.struct_size = sizeof(scn_tileset),
                                  .kind = SCN_TILESET_TALL_SPRITES,
                                  .frames = frames,
                                  .frame_count = 3};
static const scn_animation_step stride[] = {{0, 8}, {1, 6}, {2, 8}, {SCN_ANIMATION_LOOP, 0}};

#define ROW(i)                                                                                     \
    { (i) * 2 * SCN_TILE, ((i) % 3 * 4 + 2) * SCN_TILE, 8, 8, 0, 0, NULL }
#define ROWS_4(i) ROW(i), ROW((i) + 1), ROW((i) + 2), ROW((i) + 3)
static const scn_stream_row rows[ROWS] = {ROWS_4(0),  ROWS_4(4),  ROWS_4(8),  ROWS_4(12),
                                          ROWS_4(16), ROWS_4(20), ROWS_4(24), ROWS_4(28)};
static const char *const names[] = {"coin"};
static const scn_stream stream = {sizeof(scn_stream), ROWS, 1, 0, rows, names};

#define COUNT(call, statement)                                                                     \
    do {                                                                                           \
        PROBE_BEGIN();                                                                             \
        statement;                                                                                 \
        PROBE_END();                                                                               \
        level.cycles[call] += probe_cycles();                                                      \
    } while (0)

static void hero_movement(scn_manager *m, void *data) {
    static scn_manager *manager;
    static scn_obj self;
    static uint8_t column;
    (void)data;
    if (!level.counts_calls) return;
    manager = m;
    self = scn_self(m);
    column = (uint8_t)(scn_body_x(m, self) / SCN_TILE);
    COUNT(CALL_TILE, scn_map_tile(manager, column, HEIGHT - 2));
    COUNT(CALL_TERRAIN, scn_body_terrain(manager, self, 0, 1));
    COUNT(CALL_PLAY, scn_sprite_play(manager, self, 0, stride, 0, 0));
}

static scn_result coin_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    scn_obj self = scn_self(m);
    ++level.spawned;
    scn_body_set(m, self, 8, 8, 1, 0);
    return scn_sprite_play(m, self, 0, stride, 0, 0);
}

static void coin_destroy(scn_manager *m, void *data) {
    (void)data;
    level.left += scn_stream_left(m, scn_self(m));
}

const scn_obj_type object_types[TYPES] = {
    {.struct_size = sizeof(scn_obj_type), .movement = hero_movement},
    {.struct_size = sizeof(scn_obj_type)},
    {.struct_size = sizeof(scn_obj_type),
     .name = "coin",
     .init = coin_init,
     .destroy = coin_destroy}};

/* It stands on the tiles of a row. */
static scn_obj spawn_walker(scn_manager *m, scn_id type, uint8_t x, uint8_t row, scn_coord speed) {
    scn_obj obj = scn_obj_spawn(m, type, NULL, 0);
    scn_body_set(m, obj, 12, 16, 1, type == HERO);
    scn_body_place(m, obj, x * SCN_PIXEL, (row - 2) * SCN_TILE);
    scn_body_set_velocity(m, obj, speed, 0, SCN_WALL_SLIDE);
    scn_body_set_walk(m, obj, GRAVITY, TOP_SPEED,
                      SCN_WALK_TURN_AT_WALLS | SCN_WALK_TURN_AT_LEDGES | SCN_WALK_FACE);
    scn_sprite_play(m, obj, 0, stride, 0, 0);
    return obj;
}

static scn_result level_init(scn_manager *m, void *data) {
    (void)data;
    scn_tileset_load(m, 0, &sheet, 0);
    scn_map_set(m, &map, 0);
    scn_window_set(m, &map, 0);
    scn_window_place(m, 0, 136);
    for (uint8_t i = 0; i != 6; ++i) scn_window_set_tile(m, i, 0, 1, 0);
    if (level.streams) scn_stream_set(m, &stream, 0);
    for (uint8_t i = 0; i != level.walkers; ++i)
        spawn_walker(m, WALKER, 10 + i % 2 * 64 + i * 3, 3 + i % 3 * 4, SPEED);
    /* The hero waits while walkers are counted, so that all stay in sight. */
    scn_camera_set_margins(m, 76, 0, 76, 0);
    return scn_camera_follow(
        m, spawn_walker(m, HERO, 76, HEIGHT - 2, level.walkers ? 0 : SPEED * 3 / 2));
}

const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type), .init = level_init};
