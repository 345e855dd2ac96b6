/* The hook that hears of every failure. */
#include "probe.h"

static struct {
    int count;
    scn_result error;
    scn_handle self;
    char message[256];
    void (*then)(void);
} told;

static void hear(scn_manager *manager, void *user, scn_result error, const char *message) {
    assert_ptr_equal(user, &told);
    EQUAL(scn_last_error(manager), error);
    assert_string_equal(scn_last_message(manager), message);
    told.count++;
    told.error = error;
    told.self = scn_self(manager);
    if (told.then) told.then();
    memcpy(told.message, message, strlen(message) + 1);
}

static void listen(const char *objects) {
    memset(&told, 0, sizeof told);
    begin(objects);
    OK(scn_error_hook_set(m, hear, &told));
}

static void ignore_a_failure(char unused) {
    (void)unused;
    scn_obj_spawn_named(m, "Thnig", NULL, 0);
}

TEST("an ignored failure is heard where it happens") {
    listen("XY");
    frames(2);
    EQUAL(told.count, 0);
    when("Y.move", ignore_a_failure, 0);
    frames(1);
    EQUAL(told.count, 1);
    EQUAL(told.error, SCN_ERR_NOT_FOUND);
    EQUAL(told.self, handle['Y']);
    assert_true(SCN_SMALL || strstr(told.message, "Thnig"));
    OK(scn_error_hook_set(m, NULL, NULL));
    ignore_a_failure(0);
    EQUAL(told.count, 1);
}

static void fail_as_host(char unused) {
    (void)unused;
    scn_fail(m, SCN_ERR_HOST, "no sound");
}

TEST("a failure that a frame returns, or that ends an init, is heard once") {
    listen("X");
    when("X.move", fail_as_host, 0);
    EQUAL(scn_update(m), SCN_ERR_HOST);
    EQUAL(told.count, 1);
    init_result['Y'] = SCN_ERR_IO;
    EQUAL(scn_obj_spawn(m, OBJ_PLAIN, "Y", 1), 0);
    EQUAL(told.count, 2);
    EQUAL(told.error, SCN_ERR_IO);
}

static void try_to_change(void) {
    EQUAL(scn_obj_remove(m, handle['X']), SCN_ERR_BUSY);
    EQUAL(scn_obj_spawn(m, OBJ_PLAIN, "Z", 1), 0);
    EQUAL(scn_update(m), SCN_ERR_BUSY);
    EQUAL(scn_manager_destroy(m), SCN_ERR_BUSY);
    EQUAL(scn_error_hook_set(m, NULL, NULL), SCN_ERR_BUSY);
    EQUAL(scn_fail(m, SCN_ERR_HOST, "from the hook"), SCN_ERR_HOST);
    OBJECTS_ARE("X");
}

TEST("the hook only reads, is not re-entered, and leaves no trace") {
    listen("X");
    told.then = try_to_change;
    when("X.move", ignore_a_failure, 0);
    frames(1);
    EQUAL(told.count, 1);
    EQUAL(scn_last_error(m), SCN_ERR_NOT_FOUND);
    assert_string_equal(scn_last_message(m), told.message);
    assert_true(SCN_SMALL || strstr(told.message, "Thnig"));
    told.then = NULL;
    remove_now('X');
}

static scn_scene offered;

static void offer_scene(void) {
    EQUAL(scn_scene_set(m, offered), SCN_ERR_BUSY);
    EQUAL(scn_scene_push_deferred(m, offered), SCN_ERR_BUSY);
}

static void observe_and_offer(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    (void)user, (void)event, (void)subject;
    EQUAL(scn_scene_set(manager, offered), SCN_ERR_BUSY);
}

TEST("the hook cannot free the scene of a set that is failing") {
    listen("X");
    offered = create(SCENE_PAUSE, 'B');
    told.then = offer_scene;
    OK(scn_observer_set(m, observe_and_offer, NULL));
    kill_obj('X');
    OK(scn_observer_set(m, NULL, NULL));
    EQUAL(told.count, 1);
    told.then = NULL;
    EQUAL(scn_scene_discard(m, offered), SCN_ERR_STALE);
}

static void observe_and_fail(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    (void)user, (void)event;
    EQUAL(scn_obj_remove(manager, subject), SCN_ERR_BUSY);
    EQUAL(scn_obj_remove(manager, subject), SCN_ERR_BUSY);
}

TEST("an observer still only reads after the hook has run") {
    listen("X");
    OK(scn_observer_set(m, observe_and_fail, NULL));
    kill_obj('X');
    OK(scn_observer_set(m, NULL, NULL));
    EQUAL(told.count, 2);
}

TEST("the hook ends with its manager") {
    listen("");
    close_manager();
    const scn_config broken = {.struct_size = 1};
    assert_null(scn_manager_create(&broken));
    reopen(NULL);
    ignore_a_failure(0);
    EQUAL(told.count, 0);
}

#if !SCN_SMALL
TEST("a restore leaves the hook as it is") {
    static char block[1 << 16], snapshot[sizeof block];
    reopen(&(scn_config){
        .struct_size = sizeof(scn_config), .block = block, .block_size = sizeof block});
    OK(scn_snapshot_save(m, snapshot, sizeof snapshot));
    memset(&told, 0, sizeof told);
    OK(scn_error_hook_set(m, hear, &told));
    OK(scn_snapshot_restore(m, snapshot, sizeof snapshot));
    ignore_a_failure(0);
    EQUAL(told.count, 1);
}
#endif
