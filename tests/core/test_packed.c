/* Packed types and their runs. A run is logged as one event for each of its elements. */
#include "probe.h"

enum { OBJ_PACKED = OBJ_FREE_ID, OBJ_PACKED_TOO, OBJ_BARE };

static scn_count longest_run, runs;

static void run_probes(struct probe *probes, scn_count count, const char *verb) {
    const scn_scene scene = scn_self(m);
    assert_true(count > 0);
    if (count > longest_run) longest_run = count;
    runs++;
    for (scn_count i = 0; i != count; i++) {
        const scn_obj obj = scn_packed_handle(m, i);
        EQUAL(scn_scene_of(m, obj), scene);
        assert_ptr_equal(scn_data(m, obj), &probes[i]);
        if (scn_alive(m, obj) && scn_alive(m, scene)) note(probes[i].name, verb);
    }
    FAILS(scn_packed_handle(m, count), 0, SCN_ERR_INVALID);
}

static void move_run(scn_manager *manager, void *first, scn_count count) {
    (void)manager;
    run_probes(first, count, "move");
}

static void draw_run(scn_manager *manager, void *first, scn_count count) {
    (void)manager;
    run_probes(first, count, "draw");
}

static scn_obj_type packed_probe(void) {
    scn_obj_type type = probe_obj;
    type.movement = type.draw = NULL;
    type.packed_movement = move_run;
    type.packed_draw = draw_run;
    return type;
}

/* Sets scene A. A capital letter is a packed object, and any other a plain one. */
static void begin_packed(const char *objects) {
    static scn_obj_type type;
    type = packed_probe();
    OK(scn_obj_register_packed(m, OBJ_PACKED, &type, 0));
    OK(scn_obj_register_packed(m, OBJ_PACKED_TOO, &type, 0));
    begin("");
    for (; *objects; objects++) spawn_as(*objects < 'a' ? OBJ_PACKED : OBJ_PLAIN, *objects);
    longest_run = runs = 0;
}

static void spawn_packed(char name) { spawn_as(OBJ_PACKED, name); }

static void moves(const char *log) {
    watch("move hook destroy");
    frames(1);
    LOGGED(log);
}

TEST("the runs of a category come first, by type id") {
    begin_packed("p");
    spawn_as(OBJ_PACKED_TOO, 'Z');
    spawn_packed('X');
    spawn('q');
    spawn_packed('Y');
    moves("X.move Y.move Z.move p.move q.move");
    EQUAL(longest_run, SCN_SMALL ? 1 : 2);
    OBJECTS_ARE("pZXqY");
    watch("destroy");
    pop_now(0);
    LOGGED("A.destroy Y.destroy q.destroy X.destroy Z.destroy p.destroy");
}

TEST("a list with an ordinary callback sorts packed objects among the others") {
    begin_packed("XpY");
    OK(scn_list_connect(m, handle['X'], SCN_LIST_CALC_ANIM, 1));
    watch("anim");
    frames(1);
    LOGGED("A.anim p.anim Y.anim X.anim");
    REFUSED(scn_list_connect(m, handle['X'], SCN_LIST_MOVEMENT, 1), SCN_ERR_KIND);
    REFUSED(scn_list_disconnect(m, handle['X'], SCN_LIST_DRAW), SCN_ERR_KIND);
}

TEST("runs leave out what a list would skip") {
    begin_packed("TUVWXY");
    when("A.update", spawn_packed, 'Z');
    suspend('U');
    kill_obj('V');
    remove_later('X');
    moves("T.move W.move Y.move X.destroy");
    watch("draw");
    OK(scn_draw(m));
    LOGGED("A.draw T.draw U.draw W.draw Y.draw Z.draw");
    resume('U');
    appear('V');
    moves("T.move U.move V.move W.move Y.move Z.move");
    OK(scn_stop_for(m, 1));
    OK(scn_stop_set_exempt(m, handle['W'], 1));
    moves("W.move");
}

TEST("an element that is removed in its run stays readable until the run ends") {
    begin_packed("WXYp");
    when("W.move", remove_now, 'W');
    when("W.move", is_hidden, 'W');
    when("W.move", read_data, 'W');
    when("W.move", remove_now, 'p');
    when("Y.move", remove_now, 'Y');
    moves(SCN_SMALL ? "W.move p.destroy W.destroy X.move Y.move Y.destroy"
                    : "W.move p.destroy X.move Y.move W.destroy Y.destroy");
}

TEST("a later run leaves out what an earlier one has removed or killed") {
    begin_packed("VWXYZ");
    kill_obj('W');
    when("V.move", remove_now, 'X');
    when("V.move", kill_obj, 'Z');
    moves("V.move X.destroy Y.move");
}

TEST("a scene change from a run waits for the run, and ends the list") {
    begin_packed("WXYp");
    kill_obj('X');
    when("W.move", set_now, 'B');
    when("W.move", read_data, 'Y');
    moves("W.move A.destroy p.destroy Y.destroy X.destroy W.destroy");
    STACK_IS("B");
}

static void hook(scn_manager *manager, void *user) {
    (void)manager, (void)user;
    note('A', "hook");
}

TEST("a category's hook comes before its runs, if any is due") {
    begin_packed("X");
    OK(scn_list_set_hook(m, SCN_LIST_MOVEMENT, 1, hook, NULL));
    moves("A.hook X.move");
    suspend('X');
    moves("");
}

TEST("each scene runs its own packed objects") {
    begin_packed("X");
    OK(scn_scene_push(m, create(SCENE_OVERLAY, 'B')));
    spawn_packed('Y');
    when("X.move", select_scene, 'B');
    when("X.move", spawn_packed, 'Z');
    moves("X.move Y.move");
    pop_now(0);
    moves("X.move");
}

static void draw_by_hand(char unused) {
    (void)unused;
    OK(scn_list_run(m, SCN_LIST_DRAW, 1, 1));
}

TEST("a run goes on after a run inside it") {
    begin_packed("XY");
    when("X.move", draw_by_hand, 0);
    when("X.draw", remove_now, 'X');
    watch("move draw destroy");
    frames(1);
    LOGGED(SCN_SMALL ? "X.move X.draw Y.draw X.destroy Y.move"
                     : "X.move X.draw Y.draw Y.move X.destroy");
}

TEST("a packed type is checked when it is registered") {
    static scn_obj_type type;
    type = packed_probe();
    REFUSED(scn_obj_register(m, OBJ_PACKED, &type), SCN_ERR_UNSUPPORTED);
    REFUSED(scn_subsystem_register(m, OBJ_PACKED, &type), SCN_ERR_UNSUPPORTED);
    REFUSED(scn_obj_register_packed(m, OBJ_PLAIN, &type, 0), SCN_ERR_DUPLICATE);
    REFUSED(scn_obj_register_packed(m, OBJ_PACKED, NULL, 0), SCN_ERR_INVALID);
    type.draw = probe_obj.draw;
    REFUSED(scn_obj_register_packed(m, OBJ_PACKED, &type, 0), SCN_ERR_INVALID);
    static const scn_nerve nerves[1];
    type = packed_probe();
    type.nerves = nerves;
    type.nerve_count = 1;
    REFUSED(scn_obj_register_packed(m, OBJ_PACKED, &type, 0), SCN_ERR_INVALID);
    FAILS(scn_packed_handle(m, 0), 0, SCN_ERR_INVALID);
}

#if !SCN_SMALL
enum { CROWD = 5000 };
static scn_obj crowd[CROWD];

/* Three bytes, so that elements are aligned for nothing. */
static void count_visits(scn_manager *manager, void *first, scn_count count) {
    (void)manager;
    for (scn_count i = 0; i != count; i++) ((uint8_t *)first)[3 * i + 2]++;
    runs++;
}

static void begin_crowd(scn_size data_size) {
    const scn_obj_type bare = {
        .struct_size = sizeof bare, .data_size = data_size, .packed_movement = count_visits};
    OK(scn_obj_register_packed(m, OBJ_BARE, &bare, 0));
    begin("");
}

static void fill_crowd(void) {
    for (int i = 0; i != CROWD; i++)
        if (!scn_alive(m, crowd[i])) assert_true(crowd[i] = scn_obj_spawn(m, OBJ_BARE, NULL, 0));
}

TEST("spawns fill holes, and data never moves") {
    static uint8_t *data[CROWD];
    memset(crowd, 0, sizeof crowd);
    begin_crowd(3);
    fill_crowd();
    runs = 0;
    frames(1);
    const scn_count whole_runs = runs;
    const scn_size used = scn_memory_used(m);
    assert_true(whole_runs < CROWD / 100);
    for (int i = 0; i != CROWD; i++) data[i] = scn_data(m, crowd[i]);
    for (int i = 0; i < CROWD; i += 7) OK(scn_obj_remove(m, crowd[i]));
    frames(1);
    fill_crowd();
    frames(1);
    EQUAL(scn_memory_used(m), used);
    for (int i = 0; i != CROWD; i++) {
        if (i % 7) assert_ptr_equal(scn_data(m, crowd[i]), data[i]);
        EQUAL(((uint8_t *)scn_data(m, crowd[i]))[2], i % 7 ? 3 : 1);
    }
}

TEST("a crowd's memory serves the next scene") {
    scn_size used[3];
    memset(crowd, 0, sizeof crowd);
    begin_crowd(3);
    for (size_t round = 0; round != COUNT(used); round++) {
        const scn_obj old = crowd[0];
        fill_crowd();
        assert_false(scn_alive(m, old));
        used[round] = scn_memory_used(m);
        set_now('B');
    }
    EQUAL(used[2], used[0]);
}

TEST("the first object of a large packed type takes no room for a crowd") {
    begin_crowd(1 << 20);
    assert_true(scn_obj_spawn(m, OBJ_BARE, NULL, 0));
    assert_true(scn_memory_used(m) < 3 << 19);
}

TEST("a packed spawn that finds no memory leaves nothing behind") {
    begin_packed("");
    watch("");
    for (int spawned = 0; spawned != 700; spawned++) {
        const struct probe probe = {'X', 0};
        for (long more = 1;; more++) {
            heap.fail_at = heap.requests + more;
            if (scn_obj_spawn(m, OBJ_PACKED, &probe, sizeof probe)) break;
            EQUAL(scn_last_error(m), SCN_ERR_MEMORY);
        }
    }
    heap.fail_at = 0;
    EQUAL(scn_obj_find_by_type(m, OBJ_PACKED, NULL, 0), 700);
    frames(1);
}
#endif
