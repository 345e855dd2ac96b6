/* Bodies, the camera, maps, tilesets, sprites and fades. */
#include "calls.h"

#define COORD pick_coord(DIE)
#define SPEED ((scn_coord)(MOSTLY(255) - 127))
#define SPRITE_SLOT (ONE_IN(2) ? SCN_MAX_TILESETS - 2 : MOSTLY(3))
#define MAP OR_NULL(random_map(DIE, &(scn_map){0}))
#define CELL MOSTLY(ONE_IN(2) ? 2 : 40), MOSTLY(ONE_IN(2) ? 2 : 40)

/* Tiles, palettes, cells and attributes alike. Each array ends where this does. */
static uint16_t noise[512 * 8];
#define NOISE(size) ((const uint8_t *)noise + sizeof noise - (size))

__attribute__((constructor)) static void make_noise(void) {
    for (size_t i = 0; i != sizeof noise; i++) ((uint8_t *)noise)[i] = (uint8_t)mix(i);
}

static scn_coord pick_coord(uint64_t roll) {
    if (ONE_IN(15))
        return (scn_coord)ONE_OF(SCN_MAX_COORD, -SCN_MAX_COORD, SCN_MAX_COORD - 200, INT16_MIN,
                                 INT16_MAX, INT32_MIN, INT32_MAX);
    return (scn_coord)shown((int)BELOW(ONE_IN(3) ? 4000 : 600) - 200);
}

CALL(scn_body_remove, 3, CHANGES, m, ANY(BODY))
CALL(scn_body_place, 10, CHANGES | FEEDS, m, ANY(BODY), COORD, COORD)
CALL(scn_body_follow, 8, CHANGES, m, ANY(BODY), COORD, COORD)
CALL(scn_body_move, 10, CHANGES, m, ANY(BODY), COORD, COORD)
CALL(scn_body_set_velocity, 8, CHANGES, m, ANY(BODY), SPEED, SPEED, MOSTLY(5))
CALL(scn_body_x, 2, READS, m, ANY(BODY))
CALL(scn_body_y, 2, READS, m, ANY(BODY))
CALL(scn_body_dx, 1, READS, m, ANY(BODY))
CALL(scn_body_dy, 1, READS, m, ANY(BODY))

CALL(scn_body_set_walk, 8, CHANGES, m, ANY(BODY), (scn_coord)MOSTLY(9), (scn_coord)MOSTLY(128),
     MOSTLY(16))
CALL(scn_body_hits, 1, READS, m, ANY(BODY))
CALL(scn_body_terrain, 3, READS, m, ANY(BODY), COORD, COORD)
CALL(scn_body_drop, 2, CHANGES, m, ANY(BODY))

CALL_WITH(scn_body_set, 10, CHANGES | FEEDS) {
    const scn_obj obj = ANY(OBJECT);
    const scn_result result = scn_body_set(m, obj, MOSTLY(40), MOSTLY(40), BELOW(4), BELOW(4));
    if (result == SCN_OK) keep(BODY, obj);
    return result;
}

CALL_WITH(scn_body_find, 3, READS) {
    const scn_box box = {COORD, COORD, COORD, COORD};
    return QUERY(scn_body_find, OR_NULL(&box), BELOW(4));
}

CALL_WITH(scn_body_find_nearest, 3, READS) {
    return QUERY(scn_body_find_nearest, COORD, COORD, COORD, BELOW(4));
}

/* The ledger checks objects' data, so the call borrows the start of each element of the run. */
static scn_result call_on_run(uint64_t roll, int call) {
    static scn_point saved[4096], *fields[4096];
    static bool borrowed; /* The error hook may come here again. */
    scn_count count = 0;
    if (borrowed) return scn_body_place_run(m, NULL);
    borrowed = true;
    for (scn_obj obj; (obj = scn_packed_handle(m, count)) != 0; count++) {
        fields[count] = scn_data(m, obj);
        const scn_size size = life_of(obj, fields[count])->size;
        if (size < sizeof(scn_point) || size % sizeof(scn_coord)) break;
        saved[count] = *fields[count];
        fields[count]->x = COORD;
        fields[count]->y = COORD;
    }
    scn_point *field = count ? fields[0] : OR_NULL(saved);
    const scn_result result = call == 0   ? scn_body_place_run(m, field)
                              : call == 1 ? scn_body_move_run(m, field, OR_NULL((uint8_t *)field))
                                          : scn_body_read_run(m, field);
    while (count--) {
        fold((uint64_t)fields[count]->x);
        *fields[count] = saved[count];
    }
    borrowed = false;
    return result;
}

CALL_WITH(scn_body_place_run, 10, CHANGES) { return call_on_run(roll, 0); }
CALL_WITH(scn_body_move_run, 10, CHANGES) { return call_on_run(roll, 1); }
CALL_WITH(scn_body_read_run, 5, CHECKS) { return call_on_run(roll, 2); }

CALL(scn_camera_follow, 4, CHANGES, m, ANY(BODY))
CALL(scn_camera_place, 4, CHANGES, m, COORD, COORD)
CALL(scn_camera_set_margins, 2, CHANGES, m, MOSTLY(90), MOSTLY(90), MOSTLY(90), MOSTLY(90))
#if !SCN_SMALL
CALL(scn_camera_set_view, 2, CHANGES, m, MOSTLY(700), MOSTLY(500), MOSTLY(90), MOSTLY(90))
#endif
CALL(scn_camera_target, 1, READS, m)
CALL(scn_camera_x, 1, READS, m)
CALL(scn_camera_y, 1, READS, m)

static const scn_map *random_map(uint64_t roll, scn_map *map) {
    static const uint8_t solid[256] = {[3] = 1, 1, 1, 1, 1, 1, 1, 1, [40] = 1, 1, 1, [255] = 1};
    map->struct_size = sizeof *map;
    map->width = (scn_size)ONE_OF(0, 1, 7, 20, 21, 32, 33, 50, 64, 255);
    map->height = (scn_size)ONE_OF(1, 5, 18, 19, 32, 32, map->width > 64 ? 2 : 70);
    map->cells = NOISE((size_t)map->width * map->height);
    map->attributes = ONE_IN(2) ? map->cells : NULL;
    map->solid_count = ONE_IN(2) ? sizeof solid : BELOW(sizeof solid);
    map->solid = solid + sizeof solid - map->solid_count;
    map->terrain = ONE_IN(3) ? NULL : NOISE(map->solid_count);
    return map;
}

CALL(scn_map_set, 6, CHANGES, m, MAP, BANK)
CALL_WITH(scn_map_set_tile, 10, CHANGES) {
    const scn_count column = MOSTLY(ONE_IN(2) ? 2 : 40), row = MOSTLY(ONE_IN(2) ? 2 : 40);
    const int16_t before = scn_map_tile(m, column, row);
    const scn_result result = scn_map_set_tile(m, column, row, BELOW(256), BELOW(256));
    /* On a map with no attributes, this frees the override. */
    return result == SCN_OK && ONE_IN(3) ? scn_map_set_tile(m, column, row, before, 0) : result;
}
CALL(scn_map_tile, 2, READS, m, CELL)
CALL(scn_window_set, 3, CHANGES, m, MAP, BANK)
CALL(scn_window_set_tile, 6, CHANGES, m, CELL, BELOW(256), BELOW(256))
CALL(scn_window_place, 3, CHANGES, m, BELOW(170), BELOW(150))
CALL(scn_window_show, 2, CHANGES, m, BELOW(2))

static const scn_sprite_part parts[] = {{-8, -8, 0, 0},         {0, 8, 2, 0x21},
                                        {8, -8, 1, 0x80},       {127, -127, 9, 7},
                                        {-127, 127, 255, 0xFF}, {SCN_PART_END, 0, 0, 0}};
enum { FRAME_COUNT = 4 };
static const scn_sprite_part *const frames[FRAME_COUNT] = {parts, parts + 1, parts + 4, parts + 5};

bool cover_all_tiles(void) {
    scn_tileset all = {.struct_size = sizeof all,
                       .tile_count = 512,
                       .tiles = NOISE(sizeof noise),
                       .palette_count = 8,
                       .palettes = noise};
    if (scn_tileset_load(m, SCN_MAX_TILESETS - 1, &all, 0)) return false;
    all.kind = SCN_TILESET_SPRITES;
    all.frames = frames;
    all.frame_count = FRAME_COUNT;
    return scn_tileset_load(m, SCN_MAX_TILESETS - 2, &all, 0) == SCN_OK;
}

CALL_WITH(scn_tileset_load, 8, CHANGES) {
    /* A snapshot does not record the tiles that no tileset covers. */
    const bool has_art = session.covers_tiles || !session.rewinds;
    scn_tileset tileset = {.struct_size = sizeof tileset,
                           .kind = MOSTLY(3),
                           .tile_count = has_art ? MOSTLY(150) : 0,
                           .first_tile = ONE_IN(2) ? 0 : MOSTLY(400),
                           .palette_count = has_art ? MOSTLY(5) : 0,
                           .first_palette = MOSTLY(5),
                           .palettes = noise + BELOW(100),
                           .frames = frames};
    if (tileset.tile_count <= 512) tileset.tiles = NOISE((size_t)tileset.tile_count * 16);
    if (tileset.kind) tileset.frame_count = FRAME_COUNT;
    return scn_tileset_load(m, MOSTLY(3), OR_NULL(&tileset), BANK);
}

CALL(scn_sprite_draw, 15, CHANGES, m, SPRITE_SLOT, MOSTLY(4), BELOW(256), COORD, COORD)
CALL(scn_sprite_set, 10, CHANGES, m, ANY(BODY), SPRITE_SLOT, MOSTLY(3),
     ONE_OF(0, 1, 1, 1, 2, 3, 4, 8), BELOW(256))
static const scn_animation_step steps[] = {{0, 1},           {3, 2}, {SCN_ANIMATION_LOOP, 0},
                                           {FRAME_COUNT, 1}, {1, 3}, {SCN_ANIMATION_ONCE, 0}};
CALL(scn_sprite_play, 10, CHANGES, m, ANY(BODY), SPRITE_SLOT, OR_NULL(steps + BELOW(COUNT(steps))),
     BANK, BELOW(256))
CALL(scn_sprite_ended, 2, READS, m, ANY(BODY))
CALL(scn_sprite_set_flicker, 1, CHANGES, m, BELOW(2))

CALL(scn_fade_to, 3, CHANGES, m, ONE_IN(2) ? SCN_BRIGHTNESS_FULL : BELOW(256), MOSTLY(5))
CALL(scn_fade_brightness, 1, READS, m)
CALL(scn_fade_active, 1, READS, m)
