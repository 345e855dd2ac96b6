/* The executor lists: order, hooks, sorting, and running by hand. */
#include "probe.h"

static void to_category_0(char name) {
    OK(scn_list_connect(m, handle[(int)name], SCN_LIST_MOVEMENT, 0));
}
static void to_category_9(char name) {
    OK(scn_list_connect(m, handle[(int)name], SCN_LIST_MOVEMENT, 9));
}
static void disconnect(char name) {
    OK(scn_list_disconnect(m, handle[(int)name], SCN_LIST_MOVEMENT));
}

static void moves(const char *log) {
    watch("move hook");
    frames(1);
    LOGGED(log);
}

TEST("connect puts an object last in a category of one list") {
    begin("WXY");
    to_category_0('Y');
    OK(scn_list_connect(m, handle['W'], SCN_LIST_MOVEMENT, 1));
    moves("Y.move X.move W.move");
    OK(scn_list_connect(m, handle['X'], SCN_LIST_DRAW, SCN_MAX_CATEGORY));
    watch("draw");
    OK(scn_draw(m));
    LOGGED("A.draw W.draw Y.draw X.draw");
}

TEST("a change of category waits for the running list") {
    begin("WXYZ");
    when("X.move", to_category_9, 'X');
    when("X.move", to_category_9, 'Z');
    when("X.move", to_category_0, 'Z');
    when("X.move", to_category_9, 'W');
    moves("W.move X.move Y.move Z.move");
    moves("Z.move Y.move X.move W.move");
}

TEST("disconnect acts at once, and cancels a waiting change") {
    begin("WXYZ");
    when("W.move", disconnect, 'W');
    when("W.move", to_category_0, 'X');
    when("W.move", disconnect, 'X');
    when("W.move", to_category_0, 'Y');
    when("W.move", remove_now, 'Y');
    moves("W.move Z.move");
    disconnect('W');
    kill_obj('W');
    appear('W');
    moves("Z.move");
    to_category_9('W');
    moves("Z.move W.move");
}

static void hook(scn_manager *manager, void *user) {
    assert_ptr_equal(manager, m);
    EQUAL(scn_self(m), handle['A']);
    note(*(char *)user, "hook");
}

TEST("a hook runs before a category that has a member due") {
    begin("WX");
    spawn_as(OBJ_LATE, 'Y');
    OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 1, hook, TEXT("0")));
    OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 1, hook, TEXT("1")));
    OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 3, hook, TEXT("3")));
    OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 5, hook, TEXT("5")));
    moves("1.hook W.move X.move 5.hook Y.move");
    suspend('Y');
    when("1.hook", remove_now, 'W');
    moves("1.hook X.move");
    OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 1, NULL, NULL));
    moves("X.move");
}

TEST("a hook may end its scene, and ends with it") {
    for (int i = 0; i < 10; i++) {
        begin("X");
        OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 1, hook, TEXT("1")));
        when("1.hook", set_now, 'B');
        moves("1.hook");
        spawn('Y');
        moves("Y.move");
    }
}

#if SCN_SMALL
TEST("the small profile has four hooks") {
    begin("");
    for (uint8_t list = 0; list < 4; list++) OK(scn_list_set_hook(m, list, 1, hook, TEXT("1")));
    REFUSED(scn_list_set_hook(m, 0, 2, hook, TEXT("2")), SCN_ERR_FULL);
    OK(scn_list_set_hook(m, 0, 1, NULL, NULL));
    OK(scn_list_set_hook(m, 0, 2, hook, TEXT("2")));
}

static void connect_is_full(char name) {
    REFUSED(scn_list_connect(m, handle[(int)name], SCN_LIST_MOVEMENT, 0), SCN_ERR_FULL);
}

TEST("in the small profile eight changes can wait for a list") {
    begin("XY");
    for (int i = 0; i < 8; i++) when("X.move", to_category_9, 'X');
    when("X.move", connect_is_full, 'X');
    frames(1);
    moves("Y.move X.move");
}
#endif

static scn_bool by_value(scn_manager *manager, void *user, scn_obj a, scn_obj b) {
    const struct probe *first = scn_data(manager, a);
    const struct probe *second = scn_data(manager, b);
    assert_ptr_equal(manager, m);
    note(*(char *)user, "compare");
    return first->value < second->value;
}

static void sort(char category) {
    OK(scn_list_sort(m, SCN_LIST_MOVEMENT, (scn_id)category, by_value, TEXT("s")));
}

TEST("a sort is stable, keeps to its category, and waits for the running list") {
    begin("VWXY");
    spawn_as(OBJ_LATE, 'Z');
    to_category_0('V');
    probe_of('V')->value = probe_of('W')->value = 9;
    when("W.move", sort, 1);
    when("W.move", sort, 3);
    moves("V.move W.move X.move Y.move Z.move");
    moves("V.move X.move Y.move W.move Z.move");
}

TEST("sorts of every length") {
    uint32_t random = 1;
    for (int count = 0; count <= 32; count++) {
        char expected[512] = "";
        size_t used = 0;
        watch("");
        begin("");
        for (int i = 0; i < count; i++) {
            random = random * 1664525 + 1013904223;
            spawn((char)('B' + i));
            probe_of((char)('B' + i))->value = (int32_t)(random >> 29);
        }
        for (int value = 0; value < 8; value++)
            for (int i = 0; i < count; i++) {
                if (probe_of((char)('B' + i))->value != value) continue;
                expected[used] = (char)('B' + i);
                memcpy(expected + used + 1, ".move ", 7);
                used += 7;
            }
        if (used) expected[used - 1] = 0;
        sort(1);
        moves(expected);
    }
}

static void can_only_read(char name) {
    read_data(name);
    REFUSED(scn_obj_remove(m, handle[(int)name]), SCN_ERR_BUSY);
    FAILS(spawn_as(OBJ_PLAIN, 'Z'), 0, SCN_ERR_BUSY);
    REFUSED(scn_list_disconnect(m, handle[(int)name], SCN_LIST_MOVEMENT), SCN_ERR_BUSY);
    REFUSED(scn_scene_pop(m), SCN_ERR_BUSY);
    REFUSED(scn_update(m), SCN_ERR_BUSY);
}

TEST("a comparator can only read") {
    begin("XY");
    when("s.compare", can_only_read, 'X');
    sort(1);
    moves("X.move Y.move");
}

static void run_draw(char category) {
    OK(scn_list_run(m, SCN_LIST_DRAW, (scn_id)category, (scn_id)category));
}

static void run_is_busy(char list) { REFUSED(scn_list_run(m, (uint8_t)list, 0, 9), SCN_ERR_BUSY); }

TEST("manual lists run only by hand") {
    OK(scn_scene_set(m, create(SCENE_MANUAL, 'A')));
    spawn('X');
    spawn_as(OBJ_LATE, 'Y');
    when("A.draw", run_draw, 5);
    when("A.draw", run_draw, 1);
    when("A.draw", run_draw, 5);
    when("X.draw", run_is_busy, SCN_LIST_DRAW);
    watch("move anim view draw");
    frame_and_draw();
    LOGGED("A.anim A.draw Y.draw X.draw Y.draw");
    for (uint8_t list = 0; list < SCN_LIST_COUNT; list++) OK(scn_list_run(m, list, 0, 4));
    LOGGED("X.move X.draw X.anim X.view");
}

TEST("a list run by hand may end its scene") {
    begin("XY");
    when("X.draw", set_now, 'B');
    watch("draw init");
    run_draw(1);
    LOGGED("X.draw B.init");
}

TEST("bad lists and categories are refused") {
    static const scn_obj_type bare = {.struct_size = sizeof bare};
    const scn_id past = SCN_MAX_CATEGORY + 1;
    begin("X");
    OK(scn_obj_register(m, OBJ_FREE_ID, &bare));
    scn_obj idle = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0);
    REFUSED(scn_list_connect(m, idle, SCN_LIST_DRAW, 0), SCN_ERR_INVALID);
    REFUSED(scn_list_connect(m, handle['X'], SCN_LIST_COUNT, 0), SCN_ERR_INVALID);
    REFUSED(scn_list_connect(m, handle['X'], 0, past), SCN_ERR_INVALID);
    REFUSED(scn_list_disconnect(m, handle['X'], SCN_LIST_COUNT), SCN_ERR_INVALID);
    REFUSED(scn_list_set_hook(m, SCN_LIST_COUNT, 0, hook, NULL), SCN_ERR_INVALID);
    REFUSED(scn_list_set_hook(m, 0, past, hook, NULL), SCN_ERR_INVALID);
    REFUSED(scn_list_sort(m, SCN_LIST_COUNT, 0, by_value, NULL), SCN_ERR_INVALID);
    REFUSED(scn_list_sort(m, 0, past, by_value, NULL), SCN_ERR_INVALID);
    REFUSED(scn_list_sort(m, 0, 1, NULL, NULL), SCN_ERR_INVALID);
    REFUSED(scn_list_run(m, SCN_LIST_COUNT, 0, 0), SCN_ERR_INVALID);
    REFUSED(scn_list_run(m, 0, 2, 1), SCN_ERR_INVALID);
    OK(scn_list_disconnect(m, idle, SCN_LIST_DRAW));
#if !SCN_SMALL
    REFUSED(scn_list_add_draw(m, idle, 0), SCN_ERR_INVALID);
    REFUSED(scn_list_add_draw(m, handle['X'], past), SCN_ERR_INVALID);
    FAILS(scn_list_category(m, SCN_LIST_COUNT), SCN_NO_ID, SCN_ERR_INVALID);
#endif
    moves("X.move");
}

#if !SCN_SMALL
static void note_category(char unused) {
    (void)unused;
    note((char)('0' + scn_list_category(m, SCN_LIST_DRAW)), "category");
    EQUAL(scn_list_category(m, SCN_LIST_MOVEMENT), SCN_NO_ID);
}

static void add_draw_7(char name) { OK(scn_list_add_draw(m, handle[(int)name], 7)); }

static void draws_in(const char *log) {
    watch("category");
    OK(scn_draw(m));
    LOGGED(log);
}

TEST("each draw category of an object is sorted and compacted by itself") {
    begin("WXYZ");
    for (const char *name = "ZYXW"; *name; name++) add_draw_7(*name);
    probe_of('X')->value = -1;
    remove_now('Z');
    OK(scn_list_sort(m, SCN_LIST_DRAW, 7, by_value, TEXT("s")));
    kill_obj('W');
    watch("draw");
    OK(scn_draw(m));
    LOGGED("A.draw X.draw Y.draw X.draw Y.draw");
    remove_now('X');
    appear('W');
    OK(scn_draw(m));
    LOGGED("A.draw W.draw Y.draw Y.draw W.draw");
}

TEST("an object can draw in several categories") {
    begin("X");
    whenever("X.draw", note_category, 0);
    OK(scn_list_add_draw(m, handle['X'], 0));
    OK(scn_list_add_draw(m, handle['X'], 0));
    when("X.draw", add_draw_7, 'X');
    draws_in("0.category 1.category");
    draws_in("0.category 1.category 7.category");
    OK(scn_list_connect(m, handle['X'], SCN_LIST_DRAW, 3));
    draws_in("3.category");
    add_draw_7('X');
    OK(scn_list_disconnect(m, handle['X'], SCN_LIST_DRAW));
    draws_in("");
    add_draw_7('X');
    OK(scn_list_add_draw(m, handle['X'], 2));
    when("X.draw", remove_now, 'X');
    draws_in("2.category");
}
#endif

static int32_t value_of(scn_manager *manager, void *user, scn_obj obj, const void *data) {
    assert_ptr_equal(scn_data(manager, obj), data);
    assert_string_equal(user, "user");
    EQUAL(scn_obj_kill(manager, obj), SCN_ERR_BUSY);
    return ((const struct probe *)data)->value;
}

static void sort_by_value(char unused) {
    (void)unused;
    OK(scn_list_sort_by_key(m, SCN_LIST_MOVEMENT, 1, value_of, TEXT("user")));
}

TEST("a sort by key is stable, takes any keys, and waits for a running list") {
    static const int32_t values[] = {5, INT32_MAX, -1, 5, INT32_MIN, 70000, 0};
    begin("TUVWXYZ");
    for (size_t i = 0; i != COUNT(values); i++) probe_of((char)('T' + i))->value = values[i];
    remove_now('Z');
    when("U.move", sort_by_value, 0);
    moves("T.move U.move V.move W.move X.move Y.move");
    moves("X.move V.move T.move W.move Y.move U.move");
    probe_of('T')->value = 6;
    sort_by_value(0);
    moves("X.move V.move W.move T.move Y.move U.move");
    REFUSED(scn_list_sort_by_key(m, SCN_LIST_MOVEMENT, 1, NULL, NULL), SCN_ERR_INVALID);
}
