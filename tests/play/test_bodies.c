#include "../harness.h"

#include "fixture.h"

static void expect_at(scn_obj obj, int x, int y) {
    assert_int_equal(scn_body_x(game.m, obj), x);
    assert_int_equal(scn_body_y(game.m, obj), y);
}

static void wall(int column, int row) {
    OK(scn_map_set_tile(game.m, (scn_count)column, (scn_count)row, TILE_WALL, 0));
}

TEST("moves add up below a pixel") {
    scn_obj x = spawn('X', 1, 1);
    for (int i = 0; i < 16; i++) OK(scn_body_move(game.m, x, 3, -2));
    expect_at(x, PX(4), PX(-1));
    OK(scn_body_set(game.m, x, 2, 2, 0, 0));
    expect_at(x, PX(4), PX(-1));
    OK(scn_body_remove(game.m, x));
    OK(scn_body_set(game.m, x, 2, 2, 0, 0));
    expect_at(x, 0, 0);
}

TEST("a fast body stops flush on each side") {
    scn_obj x = spawn('X', 83, 83);
    OK(scn_map_set(game.m, &world, 0));
    wall(30, 11), wall(2, 10), wall(3, 40), wall(3, 1);
    assert_int_equal(scn_body_move(game.m, x, PX(900), 0), SCN_HIT_RIGHT);
    expect_at(x, PX(29 * 8), PX(83));
    assert_int_equal(scn_body_move(game.m, x, 1, 0), SCN_HIT_RIGHT);
    assert_int_equal(scn_body_move(game.m, x, PX(-900), PX(900)), SCN_HIT_LEFT | SCN_HIT_BOTTOM);
    expect_at(x, PX(3 * 8), PX(39 * 8));
    assert_int_equal(scn_body_move(game.m, x, 0, PX(-900)), SCN_HIT_TOP);
    expect_at(x, PX(3 * 8), PX(2 * 8));
}

TEST("a body slides through a gap of its own size") {
    scn_obj x = spawn('X', 0, 8);
    OK(scn_map_set(game.m, &world, 0));
    wall(3, 0), wall(3, 2);
    OK(scn_body_move(game.m, x, PX(40), 1));
    assert_int_equal(scn_body_move(game.m, x, PX(-40), 0), SCN_HIT_LEFT);
}

TEST("only the map is solid") {
    scn_obj x = spawn('X', -100, -4);
    OK(scn_map_set(game.m, &world, 0));
    wall(0, 0), wall(MAP_WIDTH - 1, 0);
    OK(scn_map_set_tile(game.m, 5, 0, TILE_WALL, SCN_ATTR_HIGH_TILE));
    assert_int_equal(scn_body_move(game.m, x, PX(200), 0), SCN_HIT_RIGHT);
    expect_at(x, PX(-8), PX(-4));
    OK(scn_body_place(game.m, x, PX(4), 0));
    assert_int_equal(scn_body_move(game.m, x, PX(1000), PX(1000)), SCN_HIT_RIGHT);
    expect_at(x, PX((MAP_WIDTH - 2) * 8), PX(1000));
}

TEST("a body meets its own scenes map") {
    scn_obj x = spawn('X', 0, 0);
    OK(scn_map_set(game.m, &world, 0));
    wall(2, 0);
    push_overlay();
    assert_int_equal(scn_body_move(game.m, x, PX(50), 0), SCN_HIT_RIGHT);
    OK(scn_body_move(game.m, spawn('Y', 0, 0), PX(50), 0));
}

TEST("coordinates never wrap") {
    const scn_coord most = SCN_SMALL ? INT16_MAX : (scn_coord)INT32_MAX;
    scn_obj x = spawn('X', 1, -1);
    assert_int_equal(scn_body_move(game.m, x, most, -most - 1), SCN_HIT_RIGHT | SCN_HIT_TOP);
    expect_at(x, SCN_MAX_COORD - PX(8), -SCN_MAX_COORD);
    FAILS(scn_body_set(game.m, x, 9, 8, 1, 1), SCN_ERR_INVALID);
    FAILS(scn_body_place(game.m, x, 0, most), SCN_ERR_INVALID);
    FAILS(scn_body_place(game.m, x, -most - 1, 0), SCN_ERR_INVALID);
    expect_at(x, SCN_MAX_COORD - PX(8), -SCN_MAX_COORD);
    spawn('Y', 0, 0);
    run(1);
    expect_log("");
}

TEST("a velocity meets walls as told") {
    scn_obj objs[SCN_WALL_REMOVE + 1];
    OK(scn_map_set(game.m, &world, 0));
    for (int i = 0; i <= SCN_WALL_REMOVE; i++) {
        wall(2, i * 2);
        objs[i] = spawn((char)('0' + i), 0, i * 16);
        OK(scn_body_set_velocity(game.m, objs[i], PX(3), 0, (uint8_t)i));
    }
    run(4);
    expect_at(objs[SCN_WALL_SLIDE], PX(8), 0);
    expect_at(objs[SCN_WALL_BOUNCE], PX(5), PX(16));
    expect_at(objs[SCN_WALL_PASS], PX(12), PX(32));
    assert_int_equal(scn_body_dx(game.m, objs[SCN_WALL_BOUNCE]), PX(-3));
    assert_true(scn_obj_killed(game.m, objs[SCN_WALL_KILL]));
    expect_log("~4 ");
    FAILS(scn_body_set_velocity(game.m, objs[0], 0, SCN_SMALL ? -128 : -SCN_MAX_COORD - 1, 0),
          SCN_ERR_INVALID);
    FAILS(scn_body_set_velocity(game.m, objs[0], SCN_SMALL ? PX(16) : SCN_MAX_COORD + 1, 0, 0),
          SCN_ERR_INVALID);
    FAILS(scn_body_set_velocity(game.m, objs[0], 0, 0, 5), SCN_ERR_INVALID);
}

TEST("a velocity is held like a movement") {
    scn_obj x = spawn('X', 0, 0);
    OK(scn_body_set_velocity(game.m, x, 0, 1, SCN_WALL_SLIDE));
    OK(scn_stop_for(game.m, 2));
    run(3);
    OK(scn_obj_suspend(game.m, x));
    run(2);
    OK(scn_obj_resume(game.m, x));
    run(1);
    expect_at(x, 0, thing(x)->moves);
    assert_int_equal(thing(x)->moves, 2);
    OK(scn_body_remove(game.m, x));
    OK(scn_body_set(game.m, x, 1, 1, 0, 0));
    assert_int_equal(scn_body_dy(game.m, x), 0);
}

TEST("a box finds bodies in spawn order") {
    scn_obj a = spawn('A', 17, 0), b = spawn('B', 0, 0), c = spawn('C', 5, 5), found[4];
    scn_box box = {PX(4), PX(4), PX(14), PX(2)};
    spawn('D', 18, 0);
    OK(scn_obj_kill(game.m, spawn('E', 5, 5)));
    OK(scn_obj_remove_deferred(game.m, spawn('F', 5, 5)));
    OK(scn_body_set(game.m, c, 8, 8, 2, 0));
    assert_int_equal(scn_body_find(game.m, &box, 3, found, 4), 3);
    assert_true(found[0] == a && found[1] == b && found[2] == c);
    assert_int_equal(scn_body_find(game.m, &box, 3, found, 2), 2);
    assert_int_equal(scn_body_find(game.m, &box, 3, NULL, 4), 3);
    box.width = -1;
    assert_int_equal(scn_body_find(game.m, &box, 3, found, 4), 0);
    FAILS(scn_last_error(game.m), SCN_ERR_INVALID);
    assert_int_equal(scn_body_find(game.m, NULL, 3, found, 4), 0);
}

static void expect_refused(scn_obj obj, scn_result error) {
    FAILS(scn_body_place(game.m, obj, 1, 1), error);
    FAILS(scn_body_move(game.m, obj, 1, 1), error);
    FAILS(scn_body_remove(game.m, obj), error);
    FAILS(scn_camera_follow(game.m, obj), error);
}

TEST("bad handles are refused") {
    scn_obj x = spawn('X', 3, 3);
    FAILS(scn_body_set(game.m, x, 0, 1, 1, 1), SCN_ERR_INVALID);
    OK(scn_obj_remove_deferred(game.m, x));
    expect_refused(x, SCN_ERR_REMOVED);
    expect_at(x, PX(3), PX(3));
    run(1);
    expect_refused(scn_obj_spawn(game.m, OBJ_THING, NULL, 0), SCN_ERR_NOT_FOUND);
    expect_refused(scn_scene_current(game.m), SCN_ERR_KIND);
    expect_refused(x, SCN_ERR_STALE);
    FAILS(scn_body_set(game.m, x, 1, 1, 1, 1), SCN_ERR_STALE);
    expect_at(x, 0, 0);
}

static scn_obj newcomer;

static void launch_newcomer(scn_manager *m, void *data) {
    (void)data;
    if (newcomer) return;
    newcomer = spawn('N', 0, 0);
    OK(scn_body_set_velocity(m, newcomer, PX(2), 0, SCN_WALL_PASS));
}

TEST("a new body first glides in the next frame") {
    static const scn_obj_type launcher = {.struct_size = sizeof launcher,
                                          .movement = launch_newcomer};
    OK(scn_obj_register(game.m, OBJ_THING + 1, &launcher));
    assert_true(scn_obj_spawn(game.m, OBJ_THING + 1, NULL, 0));
    run(1);
    assert_int_equal(scn_body_x(game.m, newcomer), 0);
    run(1);
    assert_int_equal(scn_body_x(game.m, newcomer), PX(2));
}

TEST("grow-on-floor") {
    scn_obj x = spawn('X', 16, 32);
    OK(scn_map_set(game.m, &world, 0));
    for (int column = 0; column < 12; column++) wall(column, 5);
    wall(11, 4);
    OK(scn_body_set(game.m, x, 8, 10, 1, 1));
    for (int i = 0; i < 60; i++) EQUAL(scn_body_move(game.m, x, 0, PX(1)), SCN_HIT_BOTTOM);
    expect_at(x, PX(16), PX(32));
    for (int i = 0; i < 20; i++) EQUAL(scn_body_move(game.m, x, PX(1), PX(1)), SCN_HIT_BOTTOM);
    EQUAL(scn_body_move(game.m, x, PX(200), 0), SCN_HIT_RIGHT);
    expect_at(x, PX(80), PX(32));
    OK(scn_body_move(game.m, x, 0, PX(-5)));
    EQUAL(scn_body_move(game.m, x, 0, PX(9)), SCN_HIT_BOTTOM);
    expect_at(x, PX(80), PX(30));
}

/* A block of 5x5 cells from (80, 80), with a body of 12x12 that is `depth` pixels into one side. */
static void push_into_block(int dx, int dy, int depth, int hit) {
    int left = dx > 0 ? 68 + depth : dx < 0 ? 120 - depth : 92;
    int top = dy > 0 ? 68 + depth : dy < 0 ? 120 - depth : 92;
    scn_obj x = spawn('X', left, top);
    OK(scn_body_set(game.m, x, 12, 12, 0, 0));
    EQUAL(scn_body_move(game.m, x, dx, dy), hit);
    EQUAL(scn_body_move(game.m, x, PX(dx * 300), PX(dy * 300)), hit);
    OK(scn_body_set_velocity(game.m, x, PX(dx), PX(dy), SCN_WALL_SLIDE));
    run(20);
    expect_at(x, PX(left), PX(top));
    OK(scn_body_set_velocity(game.m, x, PX(dy), PX(dx), SCN_WALL_SLIDE));
    run(11);
    expect_at(x, PX(left + dy * 11), PX(top + dx * 11));
    OK(scn_body_move(game.m, x, PX(-dx * 20), PX(-dy * 20)));
    OK(scn_obj_remove(game.m, x));
}

TEST("a body in a wall goes out or along, and never deeper") {
    OK(scn_map_set(game.m, &world, 0));
    for (int cell = 0; cell < 25; cell++) wall(10 + cell % 5, 10 + cell / 5);
    for (int depth = 1; depth < 12; depth++) {
        push_into_block(1, 0, depth, SCN_HIT_RIGHT);
        push_into_block(-1, 0, depth, SCN_HIT_LEFT);
        push_into_block(0, 1, depth, SCN_HIT_BOTTOM);
        push_into_block(0, -1, depth, SCN_HIT_TOP);
    }
}

TEST("a buried body only moves towards open space") {
    scn_obj x = spawn('X', 82, 82);
    OK(scn_map_set(game.m, &world, 0));
    wall(10, 10), wall(10, 11);
    OK(scn_body_set(game.m, x, 4, 4, 0, 0));
    EQUAL(scn_body_move(game.m, x, 0, 1), SCN_HIT_BOTTOM);
    OK(scn_body_move(game.m, x, 0, PX(-8)));
    expect_at(x, PX(82), PX(74));
}

#if !SCN_SMALL
TEST("a velocity can be as large as the world") {
    scn_obj x = spawn('X', 0, 0), y = spawn('Y', 0, 100);
    OK(scn_map_set(game.m, &world, 0));
    wall(90, 0);
    OK(scn_body_set_velocity(game.m, x, PX(500), 0, SCN_WALL_BOUNCE));
    OK(scn_body_set_velocity(game.m, y, -SCN_MAX_COORD, 0, SCN_WALL_PASS));
    run(2);
    expect_at(x, PX(89 * 8), 0);
    expect_at(y, -SCN_MAX_COORD, PX(100));
    EQUAL(scn_body_dx(game.m, x), PX(-500));
}
#endif
