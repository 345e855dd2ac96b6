/* ROM banks, which the small profile simulates on a desktop. The large one is always in bank 0. */
#include "probe.h"

#if SCN_SMALL
void scn__bank_map(uint8_t bank);
#else
#define scn__bank_map(bank) (void)(bank)
#endif

static void in_bank(char bank) { EQUAL(scn_bank_current(m), SCN_SMALL ? bank : 0); }
static void map(char bank) { scn__bank_map((uint8_t)bank); }
static void spawn_y(char type) { assert_true(spawn_as((scn_id)type, 'Y')); }

TEST("bank-restored-after-callback") {
    OK(scn_obj_register_banked(m, 20, &probe_obj, 2));
    OK(scn_obj_register_banked(m, 21, &probe_obj, 3));
    begin("");
    spawn_as(20, 'X');
    when("X.move", in_bank, 2);
    when("X.move", spawn_y, 21);
    when("Y.init", in_bank, 3);
    when("Y.init", map, 4);
    when("X.move", in_bank, 2);
    map(7);
    frames(1);
    in_bank(7);
}

static void check_bank_and_leave_it(char bank) {
    in_bank(bank);
    map(9);
}

TEST("every callback starts in its type's bank, whatever the last one mapped") {
    OK(scn_scene_register_banked(m, 20, &probe_scene, 2));
    OK(scn_obj_register_banked(m, 20, &probe_obj, 3));
    OK(scn_subsystem_register_banked(m, 20, &probe_obj, 4));
    map(5);
    OK(scn_obj_register(m, 21, &probe_obj));
    whenever("A.", check_bank_and_leave_it, 2);
    whenever("X.", check_bank_and_leave_it, 3);
    whenever("_.", check_bank_and_leave_it, 4);
    whenever("Y.", check_bank_and_leave_it, 5);
    map(7);
    OK(scn_scene_set(m, create(20, 'A')));
    spawn_as(20, 'X');
    spawn_as(20, 'X');
    spawn_as(21, 'Y');
    assert_true(scn_subsystem_get(m, 20));
    OK(scn_placement_end(m));
    send_1('X');
    post_1('Y');
    frame_and_draw();
    remove_now('X');
    in_bank(7);
    pop_now(0);
    in_bank(7);
}

TEST("a bank of 0 is the one that is mapped") {
    map(5);
    OK(scn_scene_register_banked(m, 20, &probe_scene, 0));
    OK(scn_obj_register_banked(m, 20, &probe_obj, 0));
    OK(scn_subsystem_register_banked(m, 20, &probe_obj, 0));
    whenever("", in_bank, 5);
    map(7);
    OK(scn_scene_set(m, create(20, 'A')));
    spawn_as(20, 'X');
    assert_true(scn_subsystem_get(m, 20));
}

static void hook(scn_manager *manager, void *user) {
    (void)manager;
    note(*(char *)user, "hook");
}

static scn_bool compare(scn_manager *manager, void *user, scn_obj a, scn_obj b) {
    hook(manager, user);
    return a == b;
}

static void observe(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    (void)event, (void)subject;
    hook(manager, user);
}

static void picture(void *user) { hook(m, user); }

TEST("a function that the library keeps runs in the bank that was mapped at the call") {
    static const scn_backend backend = {.struct_size = sizeof backend,
                                        .user = TEXT("P"),
                                        .begin_picture = picture,
                                        .end_picture = picture};
    begin("XY");
    map(2);
    defer('F');
    whenever("F.call", check_bank_and_leave_it, 2);
    map(3);
    OK(scn_list_set_hook(m, SCN_LIST_DRAW, 1, hook, TEXT("H")));
    whenever("H.hook", check_bank_and_leave_it, 3);
    map(4);
    OK(scn_observer_set(m, observe, TEXT("O")));
    whenever("O.hook", check_bank_and_leave_it, 4);
    map(5);
    OK(scn_backend_set(m, &backend));
    whenever("P.hook", check_bank_and_leave_it, 5);
    map(6);
    whenever("C.hook", check_bank_and_leave_it, 6);
    OK(scn_list_sort(m, SCN_LIST_DRAW, 1, compare, TEXT("C")));
    frame_and_draw();
    in_bank(6);
}

TEST("a copy from another bank leaves the mapping alone") {
    char text[6] = "-----";
    map(7);
    scn_bank_copy(m, text, "abcde", 3, 2);
    assert_string_equal(text, "abc--");
    in_bank(7);
}
