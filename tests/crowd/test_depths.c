/* Sorting a large category by a key, frame after frame, against an insertion sort. */
#include "../harness.h"

#include <scene/scene.h>

enum { WALKERS = 900 };

static scn_obj expected[WALKERS];
static uint32_t seed, drawn;

static int32_t below(uint32_t limit) {
    seed = seed * 1664525U + 1013904223U;
    return (int32_t)((uint64_t)seed * limit >> 32);
}

static int32_t *depth(scn_manager *m, scn_obj obj) { return scn_data(m, obj); }

static int32_t depth_of(scn_manager *m, void *user, scn_obj obj, const void *data) {
    (void)m, (void)user, (void)obj;
    return *(const int32_t *)data;
}

static void check_turn(scn_manager *m, void *data) {
    (void)data;
    EQUAL(scn_self(m), expected[drawn++]);
}

static void sort_expected(scn_manager *m) {
    for (int i = 1; i != WALKERS; ++i) {
        const scn_obj obj = expected[i];
        int at = i;
        for (; at && *depth(m, expected[at - 1]) > *depth(m, obj); --at)
            expected[at] = expected[at - 1];
        expected[at] = obj;
    }
}

/* A removal blanks the place that the object was told, so a wrong one shows in the next draw. */
static void replace_one(scn_manager *m) {
    int at = below(WALKERS);
    const int32_t old_depth = *depth(m, expected[at]);
    OK(scn_obj_remove(m, expected[at]));
    for (; at != WALKERS - 1; ++at) expected[at] = expected[at + 1];
    expected[at] = scn_obj_spawn(m, 0, &old_depth, sizeof old_depth);
}

static void sort_frames(uint32_t range, uint32_t drift) {
    const scn_scene_type level = {.struct_size = sizeof level};
    const scn_obj_type walker = {
        .struct_size = sizeof walker, .data_size = sizeof(int32_t), .draw = check_turn};
    scn_manager *m = scn_manager_create(NULL);
    OK(scn_scene_register(m, 0, &level));
    OK(scn_obj_register(m, 0, &walker));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    for (int i = 0; i != WALKERS; ++i) {
        const int32_t start = below(range) - (int32_t)(range / 2);
        expected[i] = scn_obj_spawn(m, 0, &start, sizeof start);
    }
    for (int frame = 0; frame != 30; ++frame) {
        OK(scn_list_sort_by_key(m, SCN_LIST_DRAW, 0, depth_of, NULL));
        sort_expected(m);
        for (int left = frame % 3 * 20; left--;) replace_one(m);
        drawn = 0;
        OK(scn_draw(m));
        EQUAL(drawn, WALKERS);
        for (int i = 0; i != WALKERS; ++i) *depth(m, expected[i]) += below(drift);
    }
    OK(scn_manager_destroy(m));
}

TEST("depths that drift a little") { sort_frames(3000, 20); }
TEST("depths that drift about as far as an insertion goes") { sort_frames(3000, 200); }
TEST("depths that are mostly equal") { sort_frames(5, 2); }
TEST("depths that leap") { sort_frames(INT32_MAX, 1 << 24); }
