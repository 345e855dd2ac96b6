/* Parents and their children. */
#include "probe.h"

static void adopt(char parent, const char *children) {
    for (; *children; ++children)
        OK(scn_obj_set_parent(m, handle[(int)*children], handle[(int)parent]));
}

/* P has the children X and Y, and X has Z. N is nobody's. */
static void begin_family(const char *verbs) {
    begin("ZYXPN");
    adopt('P', "XY");
    adopt('X', "Z");
    frames(1);
    watch(verbs);
}

static const char *those(scn_bool (*test)(scn_manager *, scn_obj)) {
    static char names[8];
    char *end = names;
    for (const char *name = "PXYZN"; *name; ++name)
        if (test(m, handle[(int)*name])) *end++ = *name;
    *end = '\0';
    return names;
}
#define KILLED_ARE(names) assert_string_equal(those(scn_obj_killed), names)
#define SUSPENDED_ARE(names) assert_string_equal(those(scn_obj_suspended), names)

static void has_parent_p(char name) {
    EQUAL(scn_obj_parent(m, handle[(int)name]), handle['P']);
    read_data('P');
}

static void has_no_parent(char name) { EQUAL(scn_obj_parent(m, handle[(int)name]), 0); }

TEST("a removal takes the children first, in the order that they joined") {
    begin_family("destroy");
    when("Y.destroy", has_parent_p, 'Y');
    when("Z.destroy", is_hidden, 'P');
    remove_now('P');
    LOGGED("Z.destroy X.destroy Y.destroy P.destroy");
    OBJECTS_ARE("N");
}

TEST("a deferred removal hides the family at once") {
    begin_family("move destroy");
    remove_later('P');
    OBJECTS_ARE("N");
    frames(1);
    LOGGED("N.move Z.destroy X.destroy Y.destroy P.destroy");
}

TEST("a child that removes its parent ends once its own code has returned") {
    begin_family("destroy");
    when("Y.move", remove_now, 'P');
    when("Y.destroy", has_no_parent, 'Y');
    frames(1);
    LOGGED("Z.destroy X.destroy P.destroy Y.destroy");
}

TEST("a child that is removed or let go leaves the rest alone") {
    begin_family("destroy");
    remove_now('Y');
    OK(scn_obj_set_parent(m, handle['X'], 0));
    has_no_parent('X');
    remove_now('P');
    LOGGED("Y.destroy P.destroy");
    remove_now('X');
    LOGGED("Z.destroy X.destroy");
}

static void spawn_child(char name) {
    OK(scn_obj_set_parent(m, spawn_as(OBJ_PLAIN, name), scn_self(m)));
}

TEST("an init that fails takes its children with it") {
    begin("");
    watch("destroy");
    init_result['P'] = SCN_ERR_HOST;
    when("P.init", spawn_child, 'X');
    EQUAL(scn_obj_spawn(m, OBJ_PLAIN, "P", 1), 0);
    EQUAL(scn_last_error(m), SCN_ERR_HOST);
    LOGGED("X.destroy");
}

TEST("an ending scene keeps its own order") {
    begin_family("destroy");
    when("Z.destroy", has_no_parent, 'Z');
    pop_now(0);
    LOGGED("A.destroy N.destroy P.destroy X.destroy Y.destroy Z.destroy");
}

TEST("resuming undoes only what the parent did") {
    begin_family("move");
    suspend('X');
    suspend('P');
    SUSPENDED_ARE("PXYZ");
    resume('Y');
    frames(1);
    LOGGED("N.move");
    resume('P');
    SUSPENDED_ARE("XZ");
    frames(1);
    LOGGED("Y.move P.move N.move");
}

TEST("appearing undoes only what the parent did") {
    begin_family("draw");
    kill_obj('P');
    kill_obj('X');
    appear('Y');
    KILLED_ARE("PXYZ");
    frame_and_draw();
    LOGGED("A.draw N.draw");
    appear('P');
    KILLED_ARE("XZ");
    frame_and_draw();
    LOGGED("A.draw Y.draw P.draw N.draw");
}

TEST("a child takes on the state of its new parent, and keeps its own") {
    begin_family("");
    kill_obj('N');
    suspend('P');
    suspend('Z');
    adopt('N', "X");
    KILLED_ARE("XZN");
    SUSPENDED_ARE("PYZ");
    OK(scn_obj_set_parent(m, handle['X'], 0));
    KILLED_ARE("N");
}

TEST("a parent that makes no sense is refused") {
    begin_family("");
    const scn_obj child = handle['X'];
    REFUSED(scn_obj_set_parent(m, child, child), SCN_ERR_CYCLE);
    REFUSED(scn_obj_set_parent(m, handle['N'], handle['N']), SCN_ERR_CYCLE);
    REFUSED(scn_obj_set_parent(m, handle['P'], handle['Z']), SCN_ERR_CYCLE);
    REFUSED(scn_obj_set_parent(m, child, handle['A']), SCN_ERR_KIND);
    REFUSED(scn_obj_set_parent(m, scn_subsystem_get(m, SUBSYSTEM_S), child), SCN_ERR_KIND);
    remove_later('N');
    REFUSED(scn_obj_set_parent(m, child, handle['N']), SCN_ERR_REMOVED);
    REFUSED(scn_obj_set_parent(m, handle['N'], child), SCN_ERR_REMOVED);
    push_now('B');
    REFUSED(scn_obj_set_parent(m, child, spawn_as(OBJ_PLAIN, 'O')), SCN_ERR_INVALID);
    FAILS(scn_obj_parent(m, handle['A']), 0, SCN_ERR_KIND);
    has_parent_p('X');
}

static scn_count moved;
static void count_run(scn_manager *manager, void *first, scn_count count) {
    (void)manager, (void)first;
    moved += count;
}

static scn_count moved_in_a_frame(void) {
    moved = 0;
    frames(1);
    return moved;
}

TEST("a long chain of packed objects takes no stack") {
    enum { LENGTH = SCN_SMALL ? 30 : 60000 };
    static const scn_obj_type link = {
        .struct_size = sizeof link, .data_size = 4, .packed_movement = count_run};
    OK(scn_obj_register_packed(m, OBJ_FREE_ID, &link, 0));
    begin("");
    scn_obj top = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0), bottom = top;
    for (int i = 1; i != LENGTH; ++i) { /* It grows at both ends. */
        const scn_obj added = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0);
        OK(i % 2 ? scn_obj_set_parent(m, added, bottom) : scn_obj_set_parent(m, top, added));
        *(i % 2 ? &bottom : &top) = added;
    }
    REFUSED(scn_obj_set_parent(m, top, bottom), SCN_ERR_CYCLE);
    EQUAL(moved_in_a_frame(), LENGTH);
    OK(scn_obj_suspend(m, top));
    EQUAL(moved_in_a_frame(), 0);
    OK(scn_obj_kill(m, top));
    OK(scn_obj_resume(m, top));
    EQUAL(moved_in_a_frame(), 0);
    OK(scn_obj_appear(m, top));
    EQUAL(moved_in_a_frame(), LENGTH);
    OK(scn_obj_remove(m, top));
    OBJECTS_ARE("");
    assert_null(scn_data(m, bottom));
}

#if !SCN_SMALL
TEST("a parent that finds no memory changes nothing") {
    begin("XP");
    kill_obj('P');
    heap.fail_at = heap.requests + 1;
    REFUSED(scn_obj_set_parent(m, handle['X'], handle['P']), SCN_ERR_MEMORY);
    has_no_parent('X');
    assert_false(scn_obj_killed(m, handle['X']));
}
#endif
