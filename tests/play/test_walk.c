/* Terrain, one-way platforms and walkers. */
#include "../harness.h"

#include "fixture.h"

#include <string.h>

enum { LADDER = 2, SPIKES = 4, GRAVITY = 4, TOP_SPEED = 60, COLUMNS = 16, ROWS = 8 };
#define TURNS (SCN_WALK_TURN_AT_WALLS | SCN_WALK_TURN_AT_LEDGES)

static void enter_level(void) {
    static const char kinds[] = " #-H^",
                      drawing[ROWS][COLUMNS + 1] = {
                          "                ", "                ", "          H     ",
                          "  ----    H     ", "          H   # ", "#        ^H   # ",
                          "######  ######  ", "######  ######  ",
                      };
    static const uint8_t solid[] = {0, 1, 0, 0, 0};
    static const uint8_t terrain[] = {0, 0, SCN_TERRAIN_PLATFORM, LADDER, SPIKES};
    static uint8_t cells[ROWS][COLUMNS];
    const scn_map map = {.struct_size = sizeof map,
                         .width = COLUMNS,
                         .height = ROWS,
                         .cells = &cells[0][0],
                         .solid = solid,
                         .solid_count = sizeof solid,
                         .terrain = terrain};
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            cells[row][column] = (uint8_t)(strchr(kinds, drawing[row][column]) - kinds);
    OK(scn_map_set(game.m, &map, 0));
}

static scn_obj walker(int x, int y, scn_coord dx, uint8_t options) {
    scn_obj obj = spawn('W', x, y);
    OK(scn_body_set(game.m, obj, 8, 8, 0, 0));
    OK(scn_body_set_velocity(game.m, obj, dx, 0, SCN_WALL_SLIDE));
    OK(scn_body_set_walk(game.m, obj, GRAVITY, TOP_SPEED, options));
    return obj;
}

static void expect_range(scn_obj obj, scn_coord left, scn_coord right, scn_coord y) {
    scn_coord least = SCN_MAX_COORD, most = -SCN_MAX_COORD;
    for (int frame = 0; frame < 200; frame++) {
        run(1);
        scn_coord x = scn_body_x(game.m, obj);
        least = x < least ? x : least;
        most = x > most ? x : most;
    }
    EQUAL(least, left);
    EQUAL(most, right);
    EQUAL(scn_body_y(game.m, obj), y);
}

TEST("terrain is that of every cell under the body, at an offset") {
    scn_obj x = spawn('X', 72, 32);
    EQUAL(scn_body_terrain(game.m, x, 0, 0), 0);
    enter_level();
    EQUAL(scn_body_terrain(game.m, x, 0, 0), 0);
    EQUAL(scn_body_terrain(game.m, x, 1, 0), LADDER);
    EQUAL(scn_body_terrain(game.m, x, 0, 1), SPIKES);
    EQUAL(scn_body_terrain(game.m, x, 1, 1), LADDER | SPIKES);
    EQUAL(scn_body_terrain(game.m, x, PX(-24) - 1, -1), SCN_TERRAIN_PLATFORM);
    EQUAL(scn_body_terrain(game.m, x, SCN_MAX_COORD, -SCN_MAX_COORD), 0);
    OK(scn_map_set_tile(game.m, 9, 4, 3, 0));
    EQUAL(scn_body_terrain(game.m, x, 0, 0), LADDER);
    OK(scn_map_set_tile(game.m, 9, 4, 3, SCN_ATTR_HIGH_TILE));
    EQUAL(scn_body_terrain(game.m, x, 0, 0), 0);
    OK(scn_body_set(game.m, x, 255, 255, 0, 0));
    EQUAL(scn_body_terrain(game.m, x, PX(-100), PX(-100)), SCN_TERRAIN_PLATFORM | LADDER | SPIKES);
    OK(scn_body_remove(game.m, x));
    EQUAL(scn_body_terrain(game.m, x, 0, 0), 0);
    EQUAL(scn_last_error(game.m), SCN_ERR_NOT_FOUND);
}

TEST("a platform stops only what comes down onto it, unless that drops") {
    enter_level();
    scn_obj x = spawn('X', 0, 24);
    OK(scn_body_move(game.m, x, PX(24), 0));
    OK(scn_body_move(game.m, x, 0, PX(12)));
    OK(scn_body_move(game.m, x, 0, PX(-30)));
    EQUAL(scn_body_move(game.m, x, 0, PX(100)), SCN_HIT_BOTTOM);
    EQUAL(scn_body_y(game.m, x), PX(16));
    OK(scn_body_drop(game.m, x));
    EQUAL(scn_body_move(game.m, x, 0, PX(100)), SCN_HIT_BOTTOM);
    EQUAL(scn_body_drop(game.m, x), SCN_HIT_BOTTOM);
    EQUAL(scn_body_y(game.m, x), PX(40));
}

TEST("a walker falls up to its top speed, lands, and bumps its head") {
    enter_level();
    scn_obj w = walker(8, -100, 0, 0);
    run(3);
    EQUAL(scn_body_y(game.m, w), PX(-100) + 6 * GRAVITY);
    run(20);
    EQUAL(scn_body_dy(game.m, w), TOP_SPEED);
    EQUAL(scn_body_hits(game.m, w), 0);
    run(40);
    EQUAL(scn_body_hits(game.m, w), SCN_HIT_BOTTOM);
    EQUAL(scn_body_dy(game.m, w), 0);
    OK(scn_map_set_tile(game.m, 1, 4, 1, 0));
    OK(scn_body_set_velocity(game.m, w, -5, -50, SCN_WALL_SLIDE));
    run(1);
    EQUAL(scn_body_hits(game.m, w), SCN_HIT_TOP | SCN_HIT_LEFT);
    assert_true(scn_body_dx(game.m, w) == -5 && scn_body_dy(game.m, w) == 0);
    OK(scn_map_set_tile(game.m, 1, 6, 0, 0));
    run(30);
    EQUAL(scn_body_y(game.m, w), PX(48));
}

TEST("a walker turns at walls and at ledges, or else does not") {
    enter_level();
    expect_range(walker(20, 40, 8, TURNS), PX(8), PX(40), PX(40));
    expect_range(walker(20, 10, -8, TURNS), PX(16), PX(40), PX(16));
    expect_range(walker(20, 40, -8, SCN_WALK_TURN_AT_LEDGES), PX(8), PX(20) - 8, PX(40));
    scn_obj careless = walker(20, 40, -8, SCN_WALK_TURN_AT_WALLS);
    run(200);
    assert_true(scn_body_y(game.m, careless) > PX(ROWS * 8));
}

TEST("a walker that lands over an edge turns back, and can still jump off") {
    enter_level();
    scn_obj w = walker(45, 39, 2, TURNS);
    run(4);
    EQUAL(scn_body_dx(game.m, w), -2);
    OK(scn_body_place(game.m, w, PX(40), PX(40)));
    OK(scn_body_set_velocity(game.m, w, 16, -50, SCN_WALL_SLIDE));
    run(30);
    assert_true(scn_body_x(game.m, w) == PX(70) && scn_body_y(game.m, w) == PX(40));
}

TEST("with no gravity a walker climbs, and the other answers to a wall still hold") {
    enter_level();
    scn_obj climber = walker(80, 40, 0, 0), ball = walker(8, 39, 0, TURNS);
    scn_obj shot = walker(8, 39, 0, 0), ghost = walker(8, 39, 0, 0), glider = spawn('G', 8, 39);
    OK(scn_body_set_walk(game.m, climber, 0, 0, 0));
    OK(scn_body_set_velocity(game.m, climber, 0, 8, SCN_WALL_SLIDE));
    OK(scn_body_set_velocity(game.m, ball, 0, 20, SCN_WALL_BOUNCE));
    OK(scn_body_set_velocity(game.m, shot, 0, 20, SCN_WALL_REMOVE));
    OK(scn_body_set_velocity(game.m, ghost, 0, 20, SCN_WALL_PASS));
    OK(scn_body_set_velocity(game.m, glider, 0, 20, SCN_WALL_SLIDE));
    run(1);
    assert_true(scn_body_dy(game.m, climber) == 8 && scn_body_hits(game.m, climber));
    assert_true(scn_body_dy(game.m, ball) == -24 && !scn_alive(game.m, shot));
    EQUAL(scn_body_y(game.m, ghost), PX(39) + 24);
    assert_true(scn_body_y(game.m, glider) == PX(40) && scn_body_dy(game.m, glider) == 20);
    EQUAL(scn_body_hits(game.m, glider), 0);
}

TEST("what holds a velocity holds a walker, and it ends with its body") {
    scn_obj w = walker(0, 0, 0, 0);
    OK(scn_stop_for(game.m, 2));
    run(2);
    OK(scn_obj_suspend(game.m, w));
    run(2);
    EQUAL(scn_body_dy(game.m, w), 0);
    OK(scn_obj_resume(game.m, w));
    run(1);
    EQUAL(scn_body_y(game.m, w), GRAVITY);
    OK(scn_body_remove(game.m, w));
    FAILS(scn_body_set_walk(game.m, w, 1, 1, 0), SCN_ERR_NOT_FOUND);
    OK(scn_body_set(game.m, w, 8, 8, 0, 0));
    FAILS(scn_body_set_walk(game.m, w, -1, 1, 0), SCN_ERR_INVALID);
    FAILS(scn_body_set_walk(game.m, w, 1, SCN_SMALL ? 128 : SCN_MAX_COORD + 1, 0), SCN_ERR_INVALID);
    FAILS(scn_body_set_walk(game.m, w, 1, 1, 16), SCN_ERR_INVALID);
    run(2);
    EQUAL(scn_body_y(game.m, w), 0);
}

TEST("a sprite faces the way that its walker last went") {
    static const scn_sprite_part part[] = {{0, 0, 0, 0}, {SCN_PART_END, 0, 0, 0}};
    static const scn_sprite_part *const frames[] = {part};
    const scn_tileset sheet = {.struct_size = sizeof sheet,
                               .kind = SCN_TILESET_SPRITES,
                               .frames = frames,
                               .frame_count = 1};
    const scn_screen_part *shown = scn_headless_backend(game.screen)->parts;
    enter_level();
    scn_obj w = walker(20, 40, -8, SCN_WALK_FACE);
    OK(scn_tileset_load(game.m, 0, &sheet, 0));
    OK(scn_sprite_set(game.m, w, 0, 0, 1, 3));
    run(0);
    EQUAL(shown->attributes, 3 | SCN_ATTR_FLIP_X);
    run(1);
    OK(scn_body_set_velocity(game.m, w, 0, 0, SCN_WALL_SLIDE));
    OK(scn_sprite_set(game.m, w, 0, 0, 1, 2));
    run(2);
    EQUAL(shown->attributes, 2 | SCN_ATTR_FLIP_X);
    OK(scn_body_set_walk(game.m, w, 0, 0, SCN_WALK_FACE | SCN_WALK_DRAWN_LEFT));
    run(1);
    EQUAL(shown->attributes, 2);
    OK(scn_body_set_velocity(game.m, w, 1, 0, SCN_WALL_SLIDE));
    run(0);
    EQUAL(shown->attributes, 2 | SCN_ATTR_FLIP_X);
}
