/* The way of drawing between updates that docs/recipes.md shows. */
#include "../harness.h"

#include <scene/scene.h>

struct ship {
    int x, previous_x;
    scn_frames moved_in;
};

static void ship_movement(scn_manager *m, void *data) {
    struct ship *ship = data;
    ship->previous_x = ship->x;
    ship->x += 10;
    ship->moved_in = scn_frame(m);
}

static double ship_drawn_x(scn_manager *m, const struct ship *ship) {
    if (ship->moved_in != scn_frame(m)) return ship->x;
    return ship->previous_x + (ship->x - ship->previous_x) * scn_step_fraction(m) / 65536.0;
}

TEST("held-object-draws-still") {
    static const scn_scene_type scene = {.struct_size = sizeof scene,
                                         .flags = SCN_SCENE_DRAW_BELOW};
    static const scn_obj_type type = {
        .struct_size = sizeof type, .data_size = sizeof(struct ship), .movement = ship_movement};
    for (int way = 0; way != 3; ++way) {
        scn_manager *m =
            scn_manager_create(&(scn_config){.struct_size = sizeof(scn_config), .rate = 50});
        OK(scn_scene_register(m, 0, &scene));
        OK(scn_obj_register(m, 0, &type));
        OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
        scn_obj ship = scn_obj_spawn(m, 0, NULL, 0);
        OK(scn_advance(m, 70000));
        assert_true(ship_drawn_x(m, scn_data(m, ship)) == 25);
        OK(way == 0   ? scn_scene_push(m, scn_scene_create(m, 0, NULL, 0))
           : way == 1 ? scn_stop_begin(m)
                      : scn_obj_suspend(m, ship));
        OK(scn_update(m));
        for (int picture = 0; picture != 8; ++picture) {
            assert_true(ship_drawn_x(m, scn_data(m, ship)) == 30);
            OK(scn_advance(m, 5000));
        }
        OK(scn_manager_destroy(m));
    }
}
