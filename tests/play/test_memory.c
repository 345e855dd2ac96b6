/* Rewinding, and running out of memory: the large profile only. */
#include "fixture.h"

#include <string.h>

enum { BLOCK = 1 << 17, FRAMES = 120, THINGS = 12 };

static union {
    long double alignment;
    char bytes[BLOCK];
} block;
static char snapshots[FRAMES][BLOCK];

static void restart_in_block(void) {
    const scn_config config = {.struct_size = sizeof config, .block = &block, .block_size = BLOCK};
    game_restart(SCN_MODEL_DESKTOP, &config);
}

static void decorate(int frame) {
    static const scn_animation_step steps[] = {{0, 2}, {5, 3}, {SCN_ANIMATION_LOOP, 0}};
    static const scn_band band = {4, 9, 5, 20};
    static scn_tile_animation moving = {steps, NULL, 1, 30};
    const uint16_t colors[4] = {(uint16_t)(frame * 99), (uint16_t)(frame * 77)};
    scn_manager *m = game.m;
    moving.tiles = numbered_tiles.tiles;
    scn_text_set_font(m, ' ', 'Z', ' ', 0);
    scn_text_write_number(m, SCN_LAYER_WINDOW, 1, 0, (uint32_t)frame, 3);
    scn_palette_set(m, SCN_PALETTE_MAP, frame % 9 ? colors : NULL);
    if (frame % 20 != 10) return;
    scn_text_write(m, SCN_LAYER_MAP, (scn_count)frame / 3, (scn_count)frame / 4, "TYPED\nTEXT", 2);
    scn_window_split(m, 2, SCN_COVER_REST);
    scn_map_set_bands(m, &band, 1);
    scn_tileset_animate(m, &moving, 1, 0);
}

static const scn_animation_step blink[] = {{0, 2}, {1, 3}, {SCN_ANIMATION_LOOP, 0}};

static scn_result bug_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    scn_body_set_velocity(m, scn_self(m), (scn_coord)scn_row_index(m, row) - 8, 0, SCN_WALL_SLIDE);
    scn_body_set_walk(m, scn_self(m), 1, 20, SCN_WALK_TURN_AT_WALLS | SCN_WALK_FACE);
    scn_sprite_play(m, scn_self(m), 1, blink, 0, 0);
    return SCN_OK;
}

static void bug_movement(scn_manager *m, void *data) {
    if (++*(int *)data == 20) scn_obj_remove(m, scn_self(m));
}

/* Animated walkers along the camera's way, which soon remove themselves. */
static void stream_bugs(scn_manager *m) {
    static const scn_obj_type bug_type = {.struct_size = sizeof bug_type,
                                          .data_size = sizeof(int),
                                          .name = "bug",
                                          .init = bug_init,
                                          .movement = bug_movement};
    static const char *const types[] = {"bug"};
    static scn_stream_row rows[16];
    static const scn_stream stream = {sizeof stream, 16, 1, 0, rows, types};
    for (int i = 0; i < 16; i++) rows[i].x = PX(i * 30), rows[i].y = PX(i * 20);
    scn_obj_register(m, OBJ_THING + 1, &bug_type);
    scn_stream_set(m, &stream, 0);
}

/* It depends only on the frame and the manager. Some of the calls fail, the same way each time. */
static void direct(int frame) {
    static const scn_sprite_part part[] = {{0, 0, 77, 0}, {SCN_PART_END, 0, 0, 0}};
    static const scn_sprite_part *const frames[] = {part};
    scn_manager *m = game.m;
    scn_obj things[THINGS];
    scn_tileset tiles = numbered_tiles;
    scn_count count = scn_obj_find_by_type(m, OBJ_THING, things, THINGS);
    if (frame < 3) return;
    if (frame % 25 == 3) {
        tiles.first_tile = frame % 2, tiles.tile_count = 255;
        scn_tileset_load(m, 0, &tiles, 0);
        tiles.kind = SCN_TILESET_SPRITES, tiles.tile_count = 100, tiles.frames = frames,
        tiles.frame_count = 1;
        scn_tileset_load(m, 1, &tiles, 0);
        scn_map_set(m, &world, 0);
        stream_bugs(m);
        scn_window_set(m, frame % 2 ? &world : NULL, 0);
    }
    if (count == THINGS) scn_obj_remove_deferred(m, things[frame % THINGS]);
    scn_obj obj = scn_obj_spawn(m, OBJ_THING, "T", 1);
    scn_body_set(m, obj, 20, 20, 1, 1);
    scn_body_place(m, obj, PX(frame * 3), PX(frame * 2));
    scn_body_set_velocity(m, obj, (int8_t)(frame % 7 * 16), 20, SCN_WALL_BOUNCE);
    scn_sprite_set(m, obj, 1, 0, 1, 0);
    scn_camera_follow(m, obj);
    scn_map_set_tile(m, (scn_count)frame / 3, (scn_count)frame / 4, TILE_WALL, 0);
    scn_window_place(m, 0, (uint8_t)(100 + frame % 40));
    if (frame >= 10) decorate(frame);
    if (frame == 40) scn_scene_push(m, scn_scene_create(m, SCENE_OVERLAY, NULL, 0));
    if (frame == 60) scn_scene_pop(m);
    if (frame == 70) scn_scene_set_faded(m, scn_scene_create(m, SCENE_NEXT, NULL, 0), 8);
}

TEST(a_rewind_brings_back_contacts_and_the_picture) {
    static char logs[FRAMES][sizeof game.log];
    uint32_t pictures[FRAMES];
    restart_in_block();
    for (int frame = 0; frame < FRAMES; frame++) {
        direct(frame);
        run(1);
        OK(scn_snapshot_save(game.m, snapshots[frame], BLOCK));
        pictures[frame] = picture_hash();
        memcpy(logs[frame], game.log, sizeof game.log);
        game.log[0] = 0;
    }
    assert_non_null(strstr(logs[30], "T=T"));
    assert_int_not_equal(pictures[30], pictures[31]);
    for (int round = 0; round < 40; round++) {
        int frame = round ? (int)random_below(FRAMES - 4) : 0;
        OK(scn_snapshot_restore(game.m, snapshots[frame], BLOCK));
        run(0);
        assert_int_equal(picture_hash(), pictures[frame]);
        for (int end = frame + 4; ++frame < end;) {
            direct(frame);
            run(1);
            expect_log(logs[frame]);
            assert_int_equal(picture_hash(), pictures[frame]);
        }
    }
}

TEST(any_allocation_may_fail) {
    for (long allowed = 0, ran_out = 1; ran_out; allowed++) {
        game_restart(SCN_MODEL_COLOR, NULL);
        game.allocations_left = allowed;
        for (int frame = 0; frame < 90; frame++) {
            direct(frame);
            scn_result result = scn_update(game.m);
            assert_true(result == SCN_OK || result == SCN_ERR_MEMORY);
            OK(scn_draw(game.m));
        }
        ran_out = !game.allocations_left;
    }
}

TEST(a_steady_game_allocates_nothing_and_a_scene_returns_its_memory) {
    long bytes[2];
    for (int visit = 0; visit < 2; visit++) {
        OK(scn_map_set(game.m, &world, 0));
        for (int i = 0; i < 50; i++) {
            spawn('S', visit ? i : i * 20, 0);
            if (visit) OK(scn_map_set_tile(game.m, (scn_count)i, 9, 0, 0));
        }
        stream_bugs(game.m);
        if (!visit) OK(scn_stream_set(game.m, NULL, 0));
        run(1);
        long allocations = game.allocations;
        run(3);
        assert_int_equal(game.allocations, allocations);
        OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
        bytes[visit] = game.bytes;
    }
    assert_int_equal(bytes[0], bytes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_rewind_brings_back_contacts_and_the_picture),
        CASE(any_allocation_may_fail),
        CASE(a_steady_game_allocates_nothing_and_a_scene_returns_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
