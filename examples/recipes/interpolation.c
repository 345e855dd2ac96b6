/* Drawing between updates. docs/recipes.md explains it. */
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_SPACE };
enum { OBJ_SHIP };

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

static void ship_draw(scn_manager *m, void *data) { printf(" %g", ship_drawn_x(m, data)); }

static void show_a_picture(scn_manager *m, uint32_t microseconds_since_the_last) {
    scn_advance(m, microseconds_since_the_last);
    scn_draw(m);
}

static const scn_obj_type ship_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(struct ship),
    .movement = ship_movement,
    .draw = ship_draw,
};
static const scn_scene_type space_type = {.struct_size = sizeof(scn_scene_type)};

/* The game runs at 50 Hz, and the screen at 200. */
int main(void) {
    scn_config config = {.struct_size = sizeof config, .rate = 50};
    scn_manager *m = scn_manager_create(&config);
    scn_obj_register(m, OBJ_SHIP, &ship_type);
    scn_scene_register(m, SCENE_SPACE, &space_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_SPACE, NULL, 0));
    scn_obj_spawn(m, OBJ_SHIP, NULL, 0);
    printf("flying:");
    for (int picture = 0; picture != 11; picture++) show_a_picture(m, 5000);
    scn_stop_begin(m);
    printf("\nstopped:");
    for (int picture = 0; picture != 8; picture++) show_a_picture(m, 5000);
    puts("");
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
