/* Fixed blocks and their snapshots: the large profile only. */
#include "../core/probe.h"

#include <scene/backend/headless.h>
#include <scene/play.h>

enum { BLOCK = 1 << 20, SMALL_BLOCK = 1 << 16, FILLER = SCENE_FREE_ID, RARE = OBJ_FREE_ID + 1 };

static char block[BLOCK], saved[BLOCK];

static void open_in_block(scn_size size) {
    reopen(&(scn_config){.struct_size = sizeof(scn_config), .block = block, .block_size = size});
    watch("");
}

static void post_growing_payloads(int posts, scn_size most) {
    static const char payload[SCN_MAX_PAYLOAD];
    begin("X");
    for (scn_size size = 0; size <= most; size += 16) {
        for (int post = 0; post != posts; ++post) OK(scn_post(m, handle['X'], 1, payload, size));
        frames(1);
    }
}

TEST("posts-of-many-sizes") {
    open_in_block(BLOCK);
    post_growing_payloads(20, SCN_MAX_PAYLOAD);
    open_in_block(BLOCK);
    post_growing_payloads(2000, 256);
    reopen(NULL);
    post_growing_payloads(20, SCN_MAX_PAYLOAD);
    assert_in_range(scn_memory_used(m), 1, BLOCK / 2);
}

TEST("large objects of many sizes take turns in a block") {
    open_in_block(BLOCK);
    begin("");
    for (scn_id id = OBJ_FREE_ID; id != 100; ++id) {
        OK(scn_obj_register(
            m, id,
            &(scn_obj_type){.struct_size = sizeof(scn_obj_type), .data_size = 100000 + 16 * id}));
        OK(scn_obj_remove(m, scn_obj_spawn(m, id, NULL, 0)));
    }
}

static scn_count fill_block(scn_bool with_queries) {
    open_in_block(BLOCK);
    begin("");
    const scn_obj_type type = {.struct_size = sizeof type, .data_size = 16};
    OK(scn_obj_register(m, OBJ_FREE_ID, &type));
    scn_count count = 0;
    while (scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0)) {
        if (++count % 4 == 0 && with_queries) EQUAL(scn_obj_find_by_type(m, OBJ_PLAIN, NULL, 0), 0);
    }
    EQUAL(scn_obj_find_by_type(m, OBJ_FREE_ID, NULL, 0), count);
    return count;
}

TEST("an index gives its memory up to a spawn") {
    scn_count without = fill_block(0);
    EQUAL(fill_block(1), without);
}

TEST("a snapshot holds an index, but not the free memory before it") {
    open_in_block(BLOCK);
    begin("");
    OK(scn_obj_register(m, OBJ_FREE_ID, &(scn_obj_type){.struct_size = sizeof(scn_obj_type)}));
    for (int i = 0; i != 500; ++i) assert_true(scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0));
    OK(scn_obj_register(m, RARE, &(scn_obj_type){.struct_size = sizeof(scn_obj_type)}));
    scn_obj rare = scn_obj_spawn(m, RARE, NULL, 0);
    scn_size before = scn_memory_used(m);
    for (int i = 0; i != 500; ++i) EQUAL(scn_obj_find_by_type(m, RARE, NULL, 0), 1);
    assert_true(scn_memory_used(m) > before);
    assert_in_range(scn_snapshot_size(m), scn_memory_used(m), BLOCK / 8);
    OK(scn_snapshot_save(m, saved, sizeof saved));
    OK(scn_obj_remove(m, rare));
    EQUAL(scn_obj_find_by_type(m, RARE, NULL, 0), 0);
    OK(scn_snapshot_restore(m, saved, sizeof saved));
    EQUAL(scn_obj_find_by_type(m, RARE, NULL, 0), 1);
}

TEST("damaged-snapshot") {
    open_in_block(SMALL_BLOCK);
    begin("XYZ");
    scn_size size = scn_snapshot_size(m);
    OK(scn_snapshot_save(m, saved, size));
    remove_now('Y');
    for (scn_size at = 0; at != size; ++at) {
        saved[at] ^= (char)(1 << at % 8);
        EQUAL(scn_snapshot_restore(m, saved, size), SCN_ERR_INVALID);
        saved[at] ^= (char)(1 << at % 8);
    }
    frames(1);
    OBJECTS_ARE("XZ");
    OK(scn_snapshot_save(m, saved, size + 4096));
    OK(scn_snapshot_restore(m, saved, size + 4096));
}

/* Registers the largest scene type that still fits in the block. */
static void register_filler(void) {
    for (scn_size size = SMALL_BLOCK;; size -= 16) {
        open_in_block(SMALL_BLOCK);
        OK(scn_scene_register(
            m, FILLER,
            &(scn_scene_type){.struct_size = sizeof(scn_scene_type), .data_size = size}));
        scn_scene scene = scn_scene_create(m, FILLER, NULL, 0);
        if (!scene) continue;
        OK(scn_scene_discard(m, scene));
        return;
    }
}

TEST("restore-takes-no-memory") {
    register_filler();
    scn_size used = scn_memory_used(m), size = scn_snapshot_size(m);
    OK(scn_snapshot_save(m, saved, size));
    OK(scn_fade_to(m, 0, 0));
    OK(scn_snapshot_restore(m, saved, size));
    EQUAL(scn_memory_used(m), used);
    EQUAL(scn_snapshot_size(m), size);
    assert_true(scn_scene_create(m, FILLER, NULL, 0));
}

TEST("restore-takes-no-memory to show the empty picture") {
    scn_headless *screen = scn_headless_create(NULL);
    register_filler();
    OK(scn_backend_set(m, scn_headless_backend(screen)));
    scn_scene scene = scn_scene_create(m, FILLER, NULL, 0);
    OK(scn_snapshot_save(m, saved, SMALL_BLOCK));
    OK(scn_scene_discard(m, scene));
    OK(scn_fade_to(m, 0, 0));
    frame_and_draw();
    EQUAL(*scn_headless_pixels(screen) & 0xFFFFFF, 0);
    for (int round = 0; round != 2; ++round) OK(scn_snapshot_restore(m, saved, SMALL_BLOCK));
    OK(scn_draw(m));
    OK(scn_last_error(m));
    EQUAL(*scn_headless_pixels(screen) & 0xFFFFFF, 0xFFFFFF);
    OK(scn_backend_set(m, NULL));
    scn_headless_destroy(screen);
}
