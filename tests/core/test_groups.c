/* Groups, and the group of all live actors. */
#include "probe.h"

static scn_obj group;

static void add(char name) { OK(scn_group_add(m, group, handle[(int)name])); }
static void drop(char name) { OK(scn_group_drop(m, group, handle[(int)name])); }

static void begin_group(const char *members) {
    begin("WXYZ");
    group = spawn_as(OBJ_GROUP, 'G');
    while (*members) add(*members++);
    watch("msg move destroy");
}

static const char *members(void) {
    scn_obj found[64];
    scn_count count = 0;
    for (scn_obj at = scn_group_next(m, group, 0); at; at = scn_group_next(m, group, at))
        found[count++] = at;
    EQUAL(scn_group_count(m, group), count);
    return names_of(found, count);
}
#define MEMBERS_ARE(names) assert_string_equal(members(), names)

TEST("a group keeps the order of adding, and loses what is removed") {
    begin_group("ZXWXY");
    MEMBERS_ARE("ZXWY");
    drop('X');
    REFUSED(scn_group_drop(m, group, handle['X']), SCN_ERR_NOT_FOUND);
    FAILS(scn_group_next(m, group, handle['X']), 0, SCN_ERR_NOT_FOUND);
    add('X');
    remove_later('W');
    remove_now('Z');
    MEMBERS_ARE("YX");
    remove_now('G');
    OBJECTS_ARE("XY");
}

TEST("an object can be in several groups, of any scene") {
    begin_group("XY");
    push_now('B');
    spawn('V');
    add('V');
    group = scn_subsystem_get(m, SUBSYSTEM_U);
    add('Y');
    add('X');
    add('U');
    remove_now('X');
    MEMBERS_ARE("YU");
    pop_now(0);
    group = handle['G'];
    MEMBERS_ARE("Y");
}

TEST("a loop over a group may remove members") {
    begin_group("WXYZ");
    for (scn_obj at = scn_group_next(m, group, 0); at; at = scn_group_next(m, group, at)) {
        OK(scn_obj_remove_deferred(m, at));
        remove_later('X');
    }
    frames(1);
    LOGGED("G.move W.destroy X.destroy Y.destroy Z.destroy");
}

TEST("a group finds its first killed member") {
    begin_group("ZYX");
    EQUAL(scn_group_find_killed(m, group), 0);
    kill_obj('X');
    kill_obj('Y');
    EQUAL(scn_group_find_killed(m, group), handle['Y']);
    remove_later('Y');
    EQUAL(scn_group_find_killed(m, group), handle['X']);
}

TEST("a group suspends, resumes and removes all") {
    begin_group("YX");
    get_subsystem('S');
    add('S');
    OK(scn_group_suspend_all(m, group));
    frames(1);
    LOGGED("W.move Z.move G.move");
    OK(scn_group_resume_all(m, group));
    OK(scn_group_remove_all(m, group));
    frames(1);
    LOGGED("W.move Z.move G.move S.move Y.destroy X.destroy");
}

static void send_all_is_busy(char unused) {
    (void)unused;
    REFUSED(scn_group_send_all(m, group, 2, NULL, 0), SCN_ERR_BUSY);
}

TEST("a message to all reaches those that were members and still are") {
    begin_group("WXYZ");
    spawn('V');
    when("W.msg", add, 'V');
    when("W.msg", drop, 'W');
    when("W.msg", drop, 'X');
    when("W.msg", send_all_is_busy, 0);
    when("Y.msg", remove_now, 'Y');
    OK(scn_group_send_all(m, group, 1, "ab", 3));
    LOGGED("W.msg1 Y.msg1 Y.destroy Z.msg1");
    assert_string_equal((char *)heard.payload, "ab");
    MEMBERS_ARE("ZV");
}

TEST("a message to all may end the group or the scene") {
    begin_group("WX");
    when("W.msg", remove_now, 'G');
    OK(scn_group_send_all(m, group, 1, NULL, 0));
    assert_non_null(strstr(take_log(), "G.destroy"));
    begin_group("WX");
    when("W.msg", set_now, 'B');
    watch("msg init");
    OK(scn_group_send_all(m, group, 1, NULL, 0));
    LOGGED("W.msg1 B.init");
}

TEST("the group of live actors fills itself") {
    begin("W");
    spawn_as(OBJ_ACTOR, 'X');
    group = scn_group_live_actors(m);
    spawn_as(OBJ_ACTOR, 'Y');
    spawn_as(OBJ_ACTOR, 'Z');
    init_result['F'] = SCN_ERR_HOST;
    spawn_as(OBJ_ACTOR, 'F');
    kill_obj('Y');
    MEMBERS_ARE("XYZ");
    EQUAL(scn_group_live_actors(m), group);
    EQUAL(scn_group_find_killed(m, group), handle['Y']);
    REFUSED(scn_group_add(m, group, handle['W']), SCN_ERR_KIND);
    REFUSED(scn_group_drop(m, group, handle['X']), SCN_ERR_KIND);
    REFUSED(scn_obj_remove(m, group), SCN_ERR_KIND);
    assert_int_equal(scn_type_id(m, group), SCN_NO_ID);
    watch("msg");
    when("X.msg", remove_now, 'Y');
    OK(scn_group_send_all(m, group, 1, NULL, 0));
    LOGGED("X.msg1 Z.msg1");
    push_now('B');
    EQUAL(scn_group_count(m, scn_group_live_actors(m)), 0);
}

#if SCN_SMALL
TEST("the small profile's groups share a limit") {
    scn_obj groups[8];
    int added = 0;
    begin("");
    for (size_t i = 0; i < COUNT(groups); i++) groups[i] = spawn_as(OBJ_GROUP, 'G');
    while (added < 64 && scn_group_add(m, groups[added / 8], groups[added % 8]) == SCN_OK) added++;
    EQUAL(added, SCN_MAX_MEMBERS);
    EQUAL(scn_last_error(m), SCN_ERR_FULL);
    OK(scn_obj_remove(m, groups[0]));
    OK(scn_group_add(m, groups[7], groups[1]));
}

TEST("a live actor needs room in its group") {
    begin_group("");
    for (int i = 0; i < SCN_MAX_MEMBERS / 2; i++) {
        spawn_as(OBJ_ACTOR, 'V');
        add('V');
    }
    spawn_as(OBJ_ACTOR, 'F');
    FAILS(scn_group_live_actors(m), 0, SCN_ERR_FULL);
    remove_now('F');
    group = scn_group_live_actors(m);
    watch("init move");
    FAILS(spawn_as(OBJ_ACTOR, 'F'), 0, SCN_ERR_FULL);
    frames(1);
    assert_null(strchr(take_log(), 'F'));
    EQUAL(scn_group_count(m, group), SCN_MAX_MEMBERS / 2);
}
#endif
