/* A ROM that prints what the 2D calls cost on a Game Boy, in M-cycles: 16 bodies with sprites of
 * two parts glide over a map, four mind its walls, two have a mask, and the camera moves
 * diagonally. */
#include "probe.h"

#include <gbdk/platform.h>
#include <scene/backend/gbdk.h>
#include <scene/play.h>

enum { BODIES = 16, LISTENERS = 2, WALKERS = 4, SIDE = 44, FRAMES = 160 };

static const uint8_t cells[SIDE * SIDE] = {0}, solid[] = {0, 1};
static const scn_sprite_part pair[] = {{-8, -8, 0, 0}, {0, 8, 2, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part *const frames[] = {pair, pair};
static const scn_tileset sheet = {.struct_size = sizeof(scn_tileset),
                                  .kind = SCN_TILESET_TALL_SPRITES,
                                  .frames = frames,
                                  .frame_count = 2};
static const scn_map map = {.struct_size = sizeof(scn_map),
                            .width = SIDE,
                            .height = SIDE,
                            .cells = cells,
                            .solid = solid,
                            .solid_count = 2};

static scn_manager *m;
static scn_obj bodies[BODIES];
static scn_bool measure_sprite;

static void print_cost(const char *name, uint32_t cycles) {
    probe_text(name);
    probe_text(" ");
    probe_number(cycles);
    probe_text("\n");
}

#define MEASURE(name, code)                                                                        \
    do {                                                                                           \
        PROBE_BEGIN();                                                                             \
        code;                                                                                      \
        PROBE_END();                                                                               \
        print_cost(name, probe_cycles());                                                          \
    } while (0)

static void level_draw(scn_manager *manager, void *data) {
    (void)data;
    if (!measure_sprite) return;
    scn_coord x = scn_body_x(manager, bodies[0]), y = scn_body_y(manager, bodies[0]);
    MEASURE("scn_sprite_draw", scn_sprite_draw(manager, 0, 0, 0, x, y));
}

static const scn_obj_type body_type = {.struct_size = sizeof(scn_obj_type)};
static const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type),
                                          .draw = level_draw};

static void fill_level(void) {
    scn_tileset_load(m, 0, &sheet, 0);
    scn_map_set(m, &map, 0);
    scn_window_set(m, &map, 0);
    scn_window_place(m, 0, 136);
    for (uint8_t i = 0; i < BODIES; i++) {
        scn_obj obj = bodies[i] = scn_obj_spawn(m, 0, NULL, 0);
        scn_body_set(m, obj, 12, 12, 1, i < LISTENERS);
        scn_body_place(m, obj, (i % 4 * 33 + 21 + i / 4) * SCN_PIXEL,
                       (i / 4 * 26 + 21 + i % 4 * 3) * SCN_PIXEL);
        scn_body_set_velocity(m, obj, SCN_PIXEL, SCN_PIXEL,
                              i < WALKERS ? SCN_WALL_BOUNCE : SCN_WALL_PASS);
        scn_sprite_set(m, obj, 0, 0, 2, 0);
        if (i < 8) scn_window_set_tile(m, i, 0, 1, 0);
    }
    scn_camera_set_margins(m, 0, 0, 133, 117);
    scn_camera_follow(m, bodies[0]);
}

static uint16_t frame_cost(void) {
    vsync();
    PROBE_BEGIN();
    scn_update(m);
    scn_draw(m);
    PROBE_END();
    return (uint16_t)probe_cycles();
}

void main(void) {
    m = scn_manager_create(NULL);
    scn_backend_set(m, scn_gbdk_start());
    scn_obj_register(m, 0, &body_type);
    scn_scene_register(m, 0, &level_type);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    fill_level();
    frame_cost();
    uint32_t total = 0;
    uint16_t worst = 0;
    for (uint8_t i = 0; i < FRAMES; i++) {
        uint16_t cost = frame_cost();
        total += cost;
        if (cost > worst) worst = cost;
    }
    print_cost("frame-mean", total / FRAMES);
    print_cost("frame-worst", worst);
    disable_interrupts();
    MEASURE("scn_body_x", scn_body_x(m, bodies[0]));
    MEASURE("scn_body_move", scn_body_move(m, bodies[0], 1, 0));
    MEASURE("scn_body_place", scn_body_place(m, bodies[1], 0, 0));
    MEASURE("scn_body_set", scn_body_set(m, bodies[1], 8, 8, 1, 0));
    MEASURE("scn_body_set_velocity", scn_body_set_velocity(m, bodies[1], 1, 1, 0));
    MEASURE("scn_sprite_set", scn_sprite_set(m, bodies[1], 0, 0, 1, 0));
    MEASURE("scn_map_tile", scn_map_tile(m, 9, 9));
    MEASURE("scn_window_set_tile", scn_window_set_tile(m, 1, 0, 2, 0));
    measure_sprite = 1;
    scn_draw(m);
    probe_exit(scn_last_error(m) != SCN_OK);
}
