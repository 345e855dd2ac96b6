/* Rewinding a game whose whole state lies in the manager's block. */
#include "probe.h"

enum { BLOCK = 1 << 18, FRAMES = 300, SCENE_WORLD = SCENE_FREE_ID, OBJ_CELL = OBJ_FREE_ID };

static char block[BLOCK], saved[BLOCK];
static uint32_t hash;

static void mix(uint64_t value) { hash = (hash ^ (uint32_t)(value ^ value >> 32)) * 16777619U; }

static uint32_t next_random(void *data) {
    uint32_t *state = data;
    *state = *state * 1664525 + 1013904223;
    mix(*state);
    mix(scn_self(m));
    return *state >> 8;
}

static void cell_acts(scn_manager *manager, void *data) {
    uint32_t random = next_random(data);
    scn_obj self = scn_self(manager);
    switch (random % 16) {
    case 0: OK(scn_obj_remove(m, self)); break;
    case 1: OK(scn_obj_remove_deferred(m, self)); break;
    case 2: OK(scn_nerve_set(m, self, random >> 4 & 1)); break;
    case 3: mix(scn_post_after(m, self, 1, &random, sizeof random, 1 + random % 7, 0)); break;
    case 4: OK(scn_list_connect(m, self, SCN_LIST_MOVEMENT, random % 5)); break;
    case 5: OK(scn_obj_set_name(m, self, &"some name"[random % 9])); break;
    default: mix(strlen(scn_obj_name(m, self)) + scn_nerve_step(m, self));
    }
}

static scn_result cell_hears(scn_manager *manager, void *data, const scn_message *message) {
    mix(next_random(data) + *(const uint32_t *)message->payload + scn_frame(manager));
    return SCN_OK;
}

static void world_acts(scn_manager *manager, void *data) {
    uint32_t random = next_random(data);
    mix(scn_obj_spawn(manager, OBJ_CELL, &random, sizeof random));
    mix(scn_group_count(m, scn_group_live_actors(m)));
    assert_non_null(scn_scene_alloc(m, 1 + random % 300));
    if (random % 41 == 0) OK(scn_scene_restart_deferred(m, &random, sizeof random));
    if (random % 23 == 0) OK(scn_stop_for(m, 3));
}

static void begin_world(void) {
    static const scn_nerve nerves[] = {{.execute = cell_acts}, {.execute = cell_acts}};
    reopen(&(scn_config){.struct_size = sizeof(scn_config), .block = block, .block_size = BLOCK});
    OK(scn_obj_register(m, OBJ_CELL,
                        &(scn_obj_type){.struct_size = sizeof(scn_obj_type),
                                        .data_size = sizeof(uint32_t),
                                        .flags = SCN_OBJ_LIVE_ACTOR,
                                        .nerves = nerves,
                                        .nerve_count = COUNT(nerves),
                                        .on_message = cell_hears}));
    OK(scn_scene_register(m, SCENE_WORLD,
                          &(scn_scene_type){.struct_size = sizeof(scn_scene_type),
                                            .data_size = sizeof(uint32_t),
                                            .update = world_acts}));
    OK(scn_scene_set(m, scn_scene_create(m, SCENE_WORLD, NULL, 0)));
}

static uint32_t hash_of_frames(int count) {
    hash = 2166136261U;
    frames(count);
    return hash;
}

static scn_size save(void) {
    scn_size size = scn_snapshot_size(m);
    assert_in_range(size, 1, BLOCK);
    OK(scn_snapshot_save(m, saved + 1, size));
    return size;
}

TEST("a restored game plays the same frames again") {
    uint32_t random = 7;
    begin_world();
    for (int round = 0; round < 40; round++) {
        frames((int)(next_random(&random) % 50));
        scn_size size = save();
        uint32_t expected = hash_of_frames(FRAMES);
        assert_int_not_equal(hash_of_frames(FRAMES), expected);
        OK(scn_snapshot_restore(m, saved + 1, size));
        EQUAL(hash_of_frames(FRAMES), expected);
    }
}

TEST("a plain copy of the block rewinds too") {
    begin_world();
    frames(30);
    memcpy(saved, block, BLOCK);
    uint32_t expected = hash_of_frames(FRAMES);
    memcpy(block, saved, BLOCK);
    EQUAL(hash_of_frames(FRAMES), expected);
}

static void observe(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    (void)manager, (void)subject;
    if (event == SCN_EVENT_UPDATE_BEGIN) note(*(char *)user, "seen");
}

static void write_log(void *user, const char *line) { note(*(char *)user, line); }

TEST("a restore keeps the backend and the observer") {
    begin_world();
    scn_size size = save();
    OK(scn_observer_set(m, observe, TEXT("O")));
    OK(scn_backend_set(
        m,
        &(scn_backend){.struct_size = sizeof(scn_backend), .user = TEXT("B"), .log = write_log}));
    OK(scn_snapshot_restore(m, saved + 1, size));
    watch("seen");
    frames(1);
    scn_log(m, "seen");
    LOGGED("O.seen B.seen");
}

static void snapshots_are_busy(char unused) {
    (void)unused;
    REFUSED(scn_snapshot_save(m, saved, BLOCK), SCN_ERR_BUSY);
    REFUSED(scn_snapshot_restore(m, saved + 1, BLOCK - 1), SCN_ERR_BUSY);
}

TEST("a snapshot needs a block, room, and a moment between frames") {
    FAILS(scn_snapshot_size(m), 0, SCN_ERR_UNSUPPORTED);
    REFUSED(scn_snapshot_save(m, saved, BLOCK), SCN_ERR_UNSUPPORTED);
    REFUSED(scn_snapshot_restore(m, saved, BLOCK), SCN_ERR_UNSUPPORTED);
    begin_world();
    scn_size size = save();
    REFUSED(scn_snapshot_save(m, saved, size - 1), SCN_ERR_TOO_BIG);
    REFUSED(scn_snapshot_save(m, NULL, size), SCN_ERR_INVALID);
    when("B.init", snapshots_are_busy, 0);
    push_now('B');
}

TEST("a snapshot that is cut short or another manager's is refused") {
    static char other_block[BLOCK];
    begin_world();
    scn_size size = save();
    frames(5);
    REFUSED(scn_snapshot_restore(m, saved + 1, size - 1), SCN_ERR_INVALID);
    REFUSED(scn_snapshot_restore(m, saved + 1, 3), SCN_ERR_INVALID);
    REFUSED(scn_snapshot_restore(m, NULL, size), SCN_ERR_INVALID);
    EQUAL(scn_frame(m), 5);
    reopen(&(scn_config){
        .struct_size = sizeof(scn_config), .block = other_block, .block_size = BLOCK});
    REFUSED(scn_snapshot_restore(m, saved + 1, size), SCN_ERR_INVALID);
    STACK_IS("");
}
