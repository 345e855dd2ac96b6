/* Objects: their life, names, queries, placement and subsystems. */
#include "probe.h"

TEST("data starts with the initial bytes, and the rest is zero") {
    static const struct probe full = {'X', -1};
    begin("");
    for (int i = 0; i < 40; i++) {
        assert_true(scn_obj_spawn(m, OBJ_PLAIN, &full, sizeof full));
        EQUAL(probe_of('X')->value, -1);
        remove_now('X');
        spawn('Y');
        EQUAL(probe_of('Y')->value, 0);
        remove_now('Y');
    }
    take_log();
    FAILS(scn_obj_spawn(m, OBJ_PLAIN, "123456789", sizeof full + 1), 0, SCN_ERR_TOO_BIG);
    FAILS(scn_scene_create(m, SCENE_PLAIN, "123456789", sizeof full + 1), 0, SCN_ERR_TOO_BIG);
    FAILS(scn_obj_spawn(m, OBJ_PLAIN, NULL, 1), 0, SCN_ERR_INVALID);
    FAILS(scn_scene_create(m, SCENE_PLAIN, NULL, 1), 0, SCN_ERR_INVALID);
    LOGGED("");
}

TEST("an object spawned in a frame is drawn in it, and moves in the next") {
    const char *const moments[] = {"A.update", "W.move", "W.msg", "A.collide"};
    watch("move anim draw");
    for (size_t i = 0; i < COUNT(moments); i++) {
        begin("W");
        post_1('W');
        when(moments[i], spawn, 'X');
        frame_and_draw();
        LOGGED("W.move A.anim W.anim X.anim A.draw W.draw X.draw");
        frames(1);
        LOGGED("W.move X.move A.anim W.anim X.anim");
    }
}

TEST("an object spawned by the animation or draw list waits for the next frame") {
    begin("W");
    when("W.anim", spawn, 'X');
    when("W.draw", spawn, 'Y');
    watch("draw anim");
    frame_and_draw();
    LOGGED("A.anim W.anim A.draw W.draw");
    frame_and_draw();
    LOGGED("A.anim W.anim X.anim Y.anim A.draw W.draw X.draw Y.draw");
}

TEST("an object whose init fails is freed with its timers, and its spawn stays") {
    begin("");
    init_result['X'] = SCN_ERR_HOST - 1;
    when("X.init", spawn, 'Y');
    when("X.init", post_1, 'X');
    watch("init destroy msg move");
    FAILS(spawn_as(OBJ_PLAIN, 'X'), 0, SCN_ERR_HOST - 1);
    FAILS(scn_data(m, handle['X']), NULL, SCN_ERR_STALE);
    frames(1);
    LOGGED("X.init Y.init Y.move");
}

TEST("an object that removes itself in init is destroyed once") {
    begin("");
    when("X.init", remove_now, 'X');
    spawn_as(OBJ_PLAIN, 'X');
    LOGGED("X.init X.destroy");
    init_result['Y'] = SCN_ERR_HOST;
    when("Y.init", remove_later, 'Y');
    FAILS(spawn_as(OBJ_PLAIN, 'Y'), 0, SCN_ERR_HOST);
    frames(1);
    LOGGED("Y.init");
}

TEST("an object outlives its outermost code") {
    begin("XY");
    when("X.move", send_1, 'Y');
    when("Y.msg1", send_1, 'X');
    when("X.msg1", remove_now, 'X');
    when("X.move", is_hidden, 'X');
    watch("move msg destroy");
    frames(1);
    LOGGED("X.move Y.msg1 X.msg1 X.destroy Y.move");
}

TEST("deferred removals are destroyed in the order asked, with those that they cause") {
    begin("WXYZ");
    remove_later('Y');
    remove_later('W');
    when("Y.destroy", remove_later, 'Z');
    watch("destroy collide");
    frames(1);
    LOGGED("Y.destroy W.destroy Z.destroy A.collide");
}

TEST("destructors do not nest") {
    begin("XYZ");
    when("X.destroy", remove_now, 'Z');
    when("X.destroy", remove_now, 'Y');
    when("X.destroy", remove_now, 'X');
    when("X.destroy", is_hidden, 'Z');
    remove_now('X');
    LOGGED("X.destroy Z.destroy Y.destroy");
}

TEST("a removed object stays readable until the safe point, even if removed again") {
    begin("X");
    remove_later('X');
    remove_now('X');
    is_hidden('X');
    frames(1);
    LOGGED("X.destroy");
}

TEST("a scene change from a destructor follows it") {
    begin("XY");
    when("X.destroy", set_now, 'B');
    when("X.destroy", read_data, 'Y');
    remove_now('X');
    LOGGED("X.destroy A.destroy Y.destroy B.init");
}

TEST("suspension starts with the next frame and holds only movement") {
    begin("W");
    scn_obj x = spawn_as(OBJ_NERVED, 'X');
    when("W.move", suspend, 'X');
    watch("exec move");
    frames(1);
    LOGGED("W.move X.exec0:0 X.move");
    assert_true(scn_obj_suspended(m, x));
    when("W.move", resume, 'X');
    watch("exec move anim view draw");
    frame_and_draw();
    LOGGED("W.move A.anim W.anim X.anim W.view X.view A.draw W.draw X.draw");
    assert_false(scn_obj_suspended(m, x));
    watch("exec");
    frames(1);
    LOGGED("X.exec0:1");
}

TEST("a killed object leaves the lists, and appears in its old place") {
    begin("WXY");
    when("W.move", kill_obj, 'X');
    when("W.move", kill_obj, 'X');
    watch("move anim view draw");
    frame_and_draw();
    LOGGED("W.move Y.move A.anim W.anim Y.anim W.view Y.view A.draw W.draw Y.draw");
    assert_true(scn_obj_killed(m, handle['X']) && scn_alive(m, handle['X']));
    OBJECTS_ARE("WXY");
    when("W.move", appear, 'X');
    when("W.move", appear, 'Y');
    watch("move draw");
    frame_and_draw();
    frames(1);
    LOGGED("W.move Y.move A.draw W.draw X.draw Y.draw W.move X.move Y.move");
    assert_false(scn_obj_killed(m, handle['X']));
}

#define FINDS(query, key, limit, names)                                                            \
    assert_string_equal(names_of(found, query(m, key, found, limit)), names)

TEST("queries give the current scene's objects in spawn order, up to a limit") {
    scn_obj found[8] = {0};
    begin("V");
    push_now('B');
    spawn_as(OBJ_LATE, 'W');
    spawn('X');
    spawn_as(OBJ_LATE, 'Y');
    spawn('Z');
    FINDS(scn_obj_find_by_tag, 3, 2, "WX");
    EQUAL(found[2], 0);
    FINDS(scn_obj_find_by_tag, 3, 8, "WXYZ");
    FINDS(scn_obj_find_by_tag, 3, 0, "");
    FINDS(scn_obj_find_by_tag, 0, 8, "");
    FINDS(scn_obj_find_by_type, OBJ_LATE, 8, "WY");
    FINDS(scn_obj_find_by_name, "pLAIN", 8, "XZ");
    FINDS(scn_obj_find_by_name, "Plai", 8, "");
    FAILS(scn_obj_find_by_type(m, 99, found, 8), 0, SCN_ERR_NOT_FOUND);
    EQUAL(scn_obj_find_by_tag(m, 1, NULL, 8), 2);

    scn_tags top = (scn_tags)((scn_tags)1 << (8 * sizeof top - 1));
    OK(scn_obj_set_tags(m, handle['Z'], top));
    EQUAL(scn_obj_tags(m, handle['Z']), top);
    FINDS(scn_obj_find_by_tag, top, 8, "Z");
    FINDS(scn_obj_find_by_tag, 1, 8, "X");
}

TEST("an object has its type's name until it is renamed") {
    scn_obj found[4];
    begin("XY");
    OK(scn_obj_set_name(m, handle['X'], "First"));
    OK(scn_obj_set_name(m, handle['X'], "Door [a]"));
    assert_string_equal(scn_obj_name(m, handle['X']), "Door [a]");
    FINDS(scn_obj_find_by_name, "DOOR [A]", 4, "X");
    FINDS(scn_obj_find_by_name, "DOOR {A}", 4, "");
    FINDS(scn_obj_find_by_name, scn_obj_name(m, handle['Y']), 4, "Y");
    OK(scn_obj_set_name(m, handle['X'], NULL));
    assert_string_equal(scn_obj_name(m, handle['X']), "Plain");
}

TEST("long names") {
    static char name[257];
    begin("X");
    memset(name, 'n', 255);
    OK(scn_obj_set_name(m, handle['X'], name));
    EQUAL(strlen(scn_obj_name(m, handle['X'])), SCN_SMALL ? 31 : 255);
#if SCN_SMALL
    FAILS(scn_obj_find_by_name(m, name, NULL, 1), 0, SCN_ERR_TOO_BIG);
    FAILS(scn_obj_type_named(m, name), SCN_NO_ID, SCN_ERR_TOO_BIG);
#else
    name[255] = 'n';
    REFUSED(scn_obj_set_name(m, handle['X'], name), SCN_ERR_TOO_BIG);
    OK(scn_obj_set_name(m, handle['X'], scn_obj_name(m, handle['X']) + 250));
    assert_string_equal(scn_obj_name(m, handle['X']), "nnnnn");
#endif
}

/* The core only hands a row on, so a probe takes its name from one. */
static void place(const char *row) {
    assert_true(scn_obj_place(m, OBJ_PLAIN, (const scn_row *)row));
}

TEST("placed objects wait for the end of placement") {
    begin("W");
    when("X.init", spawn, 'Y');
    place("X");
    place("Z");
    watch("placed move draw");
    frame_and_draw();
    LOGGED("W.move A.draw W.draw");
    when("X.placed", remove_now, 'Z');
    OK(scn_placement_end(m));
    OK(scn_placement_end(m));
    LOGGED("W.placed X.placed Y.placed");
    frames(1);
    LOGGED("W.move X.move Y.move");
    FAILS(scn_obj_place(m, 99, NULL), 0, SCN_ERR_NOT_FOUND);
}

TEST("init_after_placement may remove its object, spawn, or end the scene") {
    begin("WX");
    when("W.placed", remove_now, 'W');
    when("X.placed", spawn, 'Y');
    when("Y.placed", spawn, 'Z');
    when("Y.placed", set_now, 'B');
    watch("placed");
    OK(scn_placement_end(m));
    LOGGED("W.placed X.placed Y.placed");
    STACK_IS("B");
}

TEST("each scene makes its own subsystem on first use, and only its end removes it") {
    begin("");
    assert_false(scn_subsystem_exists(m, SUBSYSTEM_S) || scn_subsystem_exists(m, 99));
    OK(scn_last_error(m));
    FAILS(scn_subsystem_get(m, 99), 0, SCN_ERR_NOT_FOUND);
    scn_obj first = scn_subsystem_get(m, SUBSYSTEM_S);
    EQUAL(scn_subsystem_get(m, SUBSYSTEM_S), first);
    REFUSED(scn_obj_remove(m, first), SCN_ERR_KIND);
    REFUSED(scn_obj_remove_deferred(m, first), SCN_ERR_KIND);
    EQUAL(scn_obj_find_by_type(m, OBJ_PLAIN, NULL, 9), 0);
    push_now('B');
    assert_int_not_equal(scn_subsystem_get(m, SUBSYSTEM_S), first);
    LOGGED("S.init B.init S.init");
}

static void does_not_exist(char name) {
    assert_false(scn_subsystem_exists(m, (scn_id)(name - 'S')));
}

TEST("subsystems end in reverse order of finishing init") {
    begin("");
    when("S.init", get_subsystem, 'T');
    when("S.init", does_not_exist, 'S');
    when("T.destroy", does_not_exist, 'S');
    get_subsystem('S');
    get_subsystem('U');
    pop_now(0);
    LOGGED("S.init T.init U.init A.destroy U.destroy S.destroy T.destroy");
}

TEST("a subsystem whose init failed can be asked for again") {
    begin("");
    init_result['S'] = SCN_ERR_HOST;
    FAILS(scn_subsystem_get(m, SUBSYSTEM_S), 0, SCN_ERR_HOST);
    init_result['S'] = SCN_OK;
    get_subsystem('S');
    LOGGED("S.init S.init");
}

#if SCN_SMALL
enum { CHAIN = SCN_MAX_OBJECTS };
#else
enum { CHAIN = 100000 };
#endif
static long links_destroyed;

static void destroy_link(scn_manager *manager, void *data) {
    scn_obj next = *(scn_obj *)data;
    links_destroyed++;
    if (next) OK(scn_obj_remove(manager, next));
}

TEST("a chain of destructors does not recurse") {
    static const scn_obj_type link = {
        .struct_size = sizeof link, .data_size = sizeof(scn_obj), .destroy = destroy_link};
    OK(scn_obj_register(m, OBJ_FREE_ID, &link));
    for (int way = 0; way < 3; way++) {
        scn_obj head = 0;
        begin("");
        links_destroyed = 0;
        for (long i = 0; i < CHAIN; i++) head = scn_obj_spawn(m, OBJ_FREE_ID, &head, sizeof head);
        if (way == 0) OK(scn_obj_remove(m, head));
        if (way == 1) OK(scn_obj_remove_deferred(m, head));
        if (way == 1) frames(1);
        if (way == 2) pop_now(0);
        EQUAL(links_destroyed, CHAIN);
    }
}

TEST("what a destructor spawns during the end of placement is placed too") {
    begin("X");
    when("X.placed", remove_now, 'X');
    when("X.destroy", spawn, 'Y');
    watch("placed");
    OK(scn_placement_end(m));
    LOGGED("X.placed Y.placed");
}

TEST("a query with nowhere to write counts past its limit") {
    begin("XYZ");
    assert_int_equal(scn_obj_find_by_type(m, OBJ_PLAIN, NULL, 0), 3);
    assert_int_equal(scn_obj_find_by_name(m, NULL, NULL, 1), 3);
}

static const scn_row *row_given;

static scn_result keep_row(scn_manager *manager, void *data, const scn_row *row) {
    (void)manager, (void)data;
    row_given = row;
    return SCN_OK;
}

static void try_to_place(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    (void)user, (void)event, (void)subject;
    assert_int_equal(scn_obj_place(manager, OBJ_FREE_ID, NULL), 0);
}

TEST("an observer's refused placement leaves the row with its object") {
    static const scn_obj_type placed = {.struct_size = sizeof placed, .init = keep_row};
    const scn_row *row = (const void *)&placed;
    begin("");
    OK(scn_obj_register(m, OBJ_FREE_ID, &placed));
    OK(scn_observer_set(m, try_to_place, NULL));
    assert_true(scn_obj_place(m, OBJ_FREE_ID, row));
    assert_ptr_equal(row_given, row);
}
