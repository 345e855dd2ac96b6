/* Objects that come and go with the camera. */
#include "../harness.h"

#include "fixture.h"

#include <string.h>

enum { OBJ_COIN = 1, ROWS = 500, SLOTS = 32, SIZE = 8 };

static scn_stream_row rows[ROWS];
static const char *const types[] = {"COIN"};
static scn_stream stream;
static struct level {
    scn_obj objects[ROWS];
    int spawns, left, ended;
    scn_result init_result;
    void (*on_init)(void), (*on_destroy)(void);
} level;

static scn_result coin_init(scn_manager *m, void *data, const scn_row *row) {
    scn_size index = scn_row_index(m, row);
    if (level.init_result) return level.init_result;
    *(scn_size *)data = index;
    assert_false(scn_alive(m, level.objects[index]));
    assert_true(scn_body_x(m, scn_self(m)) == rows[index].x);
    assert_true(scn_body_y(m, scn_self(m)) == rows[index].y);
    level.objects[index] = scn_self(m);
    level.spawns++;
    if (level.on_init) level.on_init();
    return SCN_OK;
}

static void coin_destroy(scn_manager *m, void *data) {
    if (level.objects[*(scn_size *)data] == scn_self(m)) level.objects[*(scn_size *)data] = 0;
    ++*(scn_stream_left(m, scn_self(m)) ? &level.left : &level.ended);
    if (level.on_destroy) level.on_destroy();
}

static const scn_obj_type coin_type = {.struct_size = sizeof coin_type,
                                       .data_size = sizeof(scn_size),
                                       .name = "coin",
                                       .init = coin_init,
                                       .destroy = coin_destroy};

/* Rows every so many pixels along x, and scattered over `depth` pixels of y; or the other way. */
static void lay_out(int count, int apart, int depth, scn_bool by_y) {
    const scn_config few = {.struct_size = sizeof few, .max_objects = SLOTS};
    game_restart(SCN_MODEL_DESKTOP, &few);
    memset(&level, 0, sizeof level);
    for (int i = 0; i < count; i++) {
        scn_coord along = PX(i * apart), across = PX(i * 617 % depth);
        rows[i] =
            (scn_stream_row){by_y ? across : along, by_y ? along : across, SIZE, SIZE, 0, 0, 0};
    }
    stream = (scn_stream){sizeof stream, (scn_size)count, 1, by_y, rows, types};
    OK(scn_obj_register(game.m, OBJ_COIN, &coin_type));
    OK(scn_stream_set(game.m, &stream, 0));
}

static void look_at(int x, int y, int frames) {
    OK(scn_camera_place(game.m, PX(x), PX(y)));
    run(frames);
}

static scn_bool within(const scn_stream_row *row, int margin) {
    int x = (row->x - scn_camera_x(game.m)) / SCN_PIXEL,
        y = (row->y - scn_camera_y(game.m)) / SCN_PIXEL;
    return x + (int)row->width > -margin && x < SCN_SCREEN_WIDTH + margin &&
           y + (int)row->height > -margin && y < SCN_SCREEN_HEIGHT + margin;
}

static void expect_objects(int near, int far) {
    for (scn_size i = 0; i < stream.row_count; i++) {
        if (within(&rows[i], near)) assert_true(scn_alive(game.m, level.objects[i]));
        if (!within(&rows[i], far)) EQUAL(level.objects[i], 0);
    }
}

TEST("500 rows play in 32 slots, from any side and after a jump") {
    for (scn_bool by_y = 0; by_y < 2; by_y++) {
        lay_out(ROWS, 4, 900, by_y);
        rows[77].width = rows[77].height = 250;
        OK(scn_stream_set(game.m, &stream, 0));
        for (int trip = 0; trip < 60; trip++) {
            int along = (int)random_below(1600), across = (int)random_below(800);
            int x = by_y ? across : along, y = by_y ? along : across;
            int dx = (int)random_below(9) - 4, dy = (int)random_below(9) - 4;
            look_at(x, y, 1);
            expect_objects(16, 80);
            for (int step = 0; step < 40; step++) {
                look_at(x += dx, y += dy, 1);
                expect_objects(0, 2000);
            }
            run(SLOTS);
            expect_objects(16, 50);
        }
        assert_true(level.left > ROWS && !level.ended);
        EQUAL(scn_last_error(game.m), SCN_OK);
    }
}

TEST("while the camera scrolls, one row spawns in an update, before it can be seen") {
    lay_out(200, 10, 100, 0);
    run(1);
    for (int x = 1; x < 500; x++) {
        int before = level.spawns + level.left;
        look_at(x, 0, 1);
        assert_in_range(level.spawns + level.left - before, 0, 1);
        expect_objects(8, 60);
    }
}

TEST("an object stays while it or its row is near, and the row has no second") {
    lay_out(1, 0, 1, 0);
    run(1);
    scn_obj coin = level.objects[0];
    OK(scn_body_place(game.m, coin, PX(1000), 0));
    look_at(16, 0, 3), look_at(950, 0, 3), look_at(0, 0, 3);
    assert_true(scn_alive(game.m, coin) && level.spawns == 1);
    look_at(500, 0, 1);
    assert_true(!scn_alive(game.m, coin) && level.left == 1);
    look_at(0, 0, 1);
    EQUAL(level.spawns, 2);
}

TEST("a row waits for room, and those in sight go first") {
    scn_obj others[SLOTS];
    lay_out(3, 12, 1, 0);
    for (int i = 0; i < SLOTS; i++) others[i] = scn_obj_spawn(game.m, OBJ_THING, "T", 1);
    look_at(16, 0, 3);
    EQUAL(scn_last_error(game.m), SCN_OK);
    OK(scn_obj_remove(game.m, others[0]));
    run(1);
    assert_true(level.spawns == 1 && level.objects[1]);
    OK(scn_obj_remove(game.m, others[1]));
    OK(scn_obj_remove(game.m, others[2]));
    run(1);
    EQUAL(level.spawns, 3);
}

TEST("what the game removes stays gone, and a checkpoint brings it back") {
    uint8_t saved[3] = {9, 9, 9}, now[2];
    lay_out(10, 10, 1, 0);
    run(1);
    OK(scn_obj_remove(game.m, level.objects[1]));
    OK(scn_obj_remove_deferred(game.m, level.objects[9]));
    OK(scn_stream_read_gone(game.m, saved, sizeof saved));
    assert_memory_equal(saved, "\2\2\0", 3);
    OK(scn_obj_remove(game.m, level.objects[2]));
    look_at(900, 0, 1), look_at(0, 0, 1);
    assert_true(level.ended == 3 && level.left == 7 && level.spawns == 17);
    OK(scn_obj_remove_deferred(game.m, level.objects[3]));
    saved[0] |= 1, saved[1] |= 0xF0;
    OK(scn_stream_set_gone(game.m, saved, sizeof saved));
    run(1);
    assert_true(level.ended == 4 && level.left == 8 && level.spawns == 19);
    OK(scn_stream_read_gone(game.m, now, sizeof now));
    assert_memory_equal(now, "\3\2", 2);
    FAILS(scn_stream_read_gone(game.m, now, 1), SCN_ERR_INVALID);
    FAILS(scn_stream_set_gone(game.m, NULL, 2), SCN_ERR_INVALID);
    OK(scn_stream_set(game.m, NULL, 0));
    run(1);
    EQUAL(level.left, 15);
    FAILS(scn_stream_read_gone(game.m, now, sizeof now), SCN_ERR_NOT_FOUND);
}

static void expect_none_gone(void) {
    uint8_t bits;
    OK(scn_stream_read_gone(game.m, &bits, 1));
    EQUAL(bits, 0);
}

TEST("the end of a scene neither takes objects away nor makes rows gone") {
    lay_out(4, 10, 1, 0);
    run(1);
    level.on_destroy = expect_none_gone;
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
    run(1);
    assert_true(level.ended == 4 && !level.left && level.spawns == 4);
    OK(scn_stream_set(game.m, &stream, 0));
    push_overlay();
    EQUAL(scn_stream_set(game.m, &stream, 0), SCN_SMALL ? SCN_ERR_FULL : SCN_OK);
}

TEST("a row whose init fails is gone, unless it lacked room") {
    lay_out(2, 10, 1, 0);
    level.init_result = SCN_ERR_FULL;
    run(2);
    expect_none_gone();
    level.init_result = SCN_ERR_HOST;
    FAILS(scn_update(game.m), SCN_ERR_HOST);
    level.init_result = SCN_OK;
    look_at(900, 0, 1), look_at(0, 0, 1);
    EQUAL(level.spawns, 0);
}

static void shorten_stream(void) {
    level.on_init = level.on_destroy = NULL;
    stream.row_count = 1;
    OK(scn_stream_set(game.m, &stream, 0));
}

static void leave_scene(void) {
    level.on_init = NULL;
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
}

TEST("a callback may set the stream or end the scene") {
    lay_out(9, 10, 1, 0);
    level.on_init = shorten_stream;
    run(3);
    assert_true(level.spawns == 2 && level.left == 1);
    lay_out(100, 10, 1, 0);
    run(1);
    level.on_destroy = shorten_stream;
    look_at(100, 0, 3);
    EQUAL(level.left, level.spawns);
    lay_out(9, 10, 1, 0);
    level.on_init = leave_scene;
    run(2);
    assert_true(level.spawns == 1 && level.ended == 1);
}

static scn_result keep_row(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    *(scn_row *)scn_type_user(m, scn_self(m)) = *row;
    return SCN_OK;
}

TEST("a row reads as any other, and can be kept") {
    static const scn_cell cells[] = {SCN_CELL_INT("speed", 3), SCN_CELL_END};
    static const char *const names[] = {"coin", "Reader"};
    static const scn_stream_row two[] = {{PX(-5), 0, 0, 0, 0, 0, NULL},
                                         {PX(-3), PX(7) + 8, 20, 0, 1, 40000, cells}};
    static const scn_stream own = {sizeof own, 2, 2, 0, two, names};
    static scn_row row;
    static const scn_obj_type reader = {
        .struct_size = sizeof reader, .name = "reader", .user = &row, .init = keep_row};
    char text[8];
    lay_out(0, 0, 1, 0);
    rows[0] = two[0];
    FAILS(scn_stream_set(game.m, &own, 0), SCN_ERR_NOT_FOUND);
    OK(scn_obj_register(game.m, 2, &reader));
    OK(scn_stream_set(game.m, &own, 0));
    run(1);
    EQUAL(scn_row_index(game.m, &row), 1);
    EQUAL(scn_row_int(game.m, &row, "pos_x", 0), -3);
    EQUAL(scn_row_int(game.m, &row, "pos_y", 0), 8);
    EQUAL(scn_row_int(game.m, &row, "width", 0), 20);
    EQUAL(scn_row_int(game.m, &row, "height", -1), -1);
    EQUAL(scn_row_int(game.m, &row, "l_id", 0), 40000);
    EQUAL(scn_row_int(game.m, &row, "speed", 0), 3);
    EQUAL(scn_row_kind(game.m, &row, "pos"), SCN_KIND_NONE);
    scn_row_string(game.m, &row, "type", NULL, text, sizeof text);
    assert_string_equal(text, "Reader");
#if !SCN_SMALL
    assert_true(scn_row_float(game.m, &row, "pos_y", 0) == 7.5F);
    scn_row_column(game.m, &row, 5, text, sizeof text);
    assert_string_equal(text, "speed");
    EQUAL(scn_row_column(game.m, &row, 9, text, sizeof text), 0);
#endif
}

TEST("a bad stream is refused, and the one before stays") {
    lay_out(3, 10, 1, 0);
    const scn_stream_row bad_rows[] = {{-1, 0, 0, 0, 0, 0, NULL},
                                       {0, 0, 0, 0, 1, 0, NULL},
                                       {0, SCN_MAX_COORD, 0, 0, 0, 0, NULL},
                                       {SCN_MAX_COORD - PX(9), 0, 10, 0, 0, 0, NULL}};
    for (size_t i = 0; i < COUNT(bad_rows); i++) {
        const scn_stream_row two[] = {rows[0], bad_rows[i]};
        FAILS(scn_stream_set(game.m, &(scn_stream){sizeof stream, 2, 1, 0, two, types}, 0),
              SCN_ERR_INVALID);
    }
    FAILS(scn_stream_set(game.m, &(scn_stream){sizeof stream, 1, 1, 2, rows, types}, 0),
          SCN_ERR_INVALID);
    FAILS(scn_stream_set(game.m, &(scn_stream){sizeof stream, 1, 1, 0, NULL, types}, 0),
          SCN_ERR_INVALID);
    FAILS(scn_stream_set(game.m, &(scn_stream){sizeof stream, (scn_size)-1, 1, 0, rows, types}, 0),
          SCN_ERR_TOO_BIG);
    run(1);
    EQUAL(level.spawns, 3);
}

static int packed_moves;

static void count_moves(scn_manager *m, void *first, scn_count count) {
    (void)m, (void)first;
    packed_moves += (int)count;
}

TEST("rows spawn objects of a packed type") {
    static const scn_obj_type packed_type = {.struct_size = sizeof packed_type,
                                             .data_size = sizeof(scn_size),
                                             .name = "gem",
                                             .init = coin_init,
                                             .destroy = coin_destroy,
                                             .packed_movement = count_moves};
    static const char *const gems[] = {"gem"};
    lay_out(3, 10, 1, 0);
    OK(scn_obj_register_packed(game.m, OBJ_COIN + 1, &packed_type, 0));
    stream.types = gems;
    OK(scn_stream_set(game.m, &stream, 0));
    run(3);
    EQUAL(packed_moves, 6);
    look_at(900, 0, 1);
    EQUAL(level.left, 3);
}

#if !SCN_SMALL
TEST("a larger view keeps more rows") {
    lay_out(20, 100, 1, 0);
    run(1);
    OK(scn_camera_set_view(game.m, 1280, 720, 0, 0));
    run(1);
    EQUAL(level.spawns, 14);
}
#endif
