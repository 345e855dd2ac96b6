#include "fixture.h"

#include <string.h>

static scn_obj target;

TEST(begin_stay_end) {
    scn_obj x = spawn('X', 0, 0);
    spawn('Y', 7, 7);
    run(2);
    expect_log("X+Y Y+X X=Y Y=X ");
    OK(scn_body_place(game.m, x, PX(50), 0));
    run(2);
    expect_log("X-Y Y-X ");
}

TEST(touching_edges_do_not_overlap) {
    static const int sides[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    scn_obj x = spawn('X', 0, 0);
    spawn('Y', 0, 0);
    for (int i = 0; i < 4; i++) {
        OK(scn_body_place(game.m, x, sides[i][0] * (PX(8) - 1), sides[i][1] * (PX(8) - 1)));
        run(1);
        expect_log("X+Y Y+X ");
        OK(scn_body_place(game.m, x, sides[i][0] * PX(8), sides[i][1] * PX(8)));
        run(2);
        expect_log("X-Y Y-X ");
    }
}

TEST(only_a_mask_hears) {
    scn_obj x = spawn('X', 0, 0), y = spawn('Y', 0, 0);
    OK(scn_body_set(game.m, x, 8, 8, 1, 4));
    OK(scn_body_set(game.m, y, 8, 8, 2, 1));
    run(1);
    expect_log("Y+X ");
    OK(scn_body_set(game.m, x, 8, 8, 8, 2));
    run(1);
    expect_log("X+Y Y-X ");
    OK(scn_body_remove(game.m, y));
    run(2);
    expect_log("X-Y ");
}

TEST(old_pairs_run_first_and_new_ones_by_spawn_order) {
    scn_obj gone = spawn('?', 500, 0);
    scn_obj a = spawn('A', 300, 0), b = spawn('B', 200, 0);
    spawn('C', 100, 0);
    OK(scn_obj_remove(game.m, gone));
    spawn('D', 100, 0);
    run(1);
    expect_log("~? C+D D+C ");
    OK(scn_body_place(game.m, b, PX(104), 0));
    OK(scn_body_place(game.m, a, PX(110), 0));
    run(1);
    expect_log("C=D D=C A+B B+A B+C C+B B+D D+B ");
}

static void remove_and_change(char self, char other, uint8_t phase) {
    if (self != 'A' || other != 'B' || phase != SCN_CONTACT_BEGIN) return;
    OK(scn_obj_remove_deferred(game.m, target));
    OK(scn_scene_set_deferred(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
}

TEST(change_in_collision) {
    spawn('A', 0, 0), spawn('B', 0, 0), spawn('C', 50, 0), spawn('D', 50, 0);
    target = spawn('X', 100, 0);
    game.on_contact = remove_and_change;
    run(2);
    expect_log("A+B B+A C+D D+C ~X ] ~D ~C ~B ~A [ ");
}

static void change_now(char self, char other, uint8_t phase) {
    (void)self, (void)other, (void)phase;
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
}

TEST(immediate_change_ends_the_pass) {
    spawn('A', 0, 0), spawn('B', 0, 0), spawn('C', 0, 0);
    game.on_contact = change_now;
    run(2);
    expect_log("A+B ] ~C ~B ~A [ ");
}

static void remove_target(char self, char other, uint8_t phase) {
    (void)other;
    if (self == 'P' && phase == SCN_CONTACT_BEGIN) OK(scn_obj_remove_deferred(game.m, target));
    assert_non_null(thing(target));
}

TEST(removed_stops_colliding) {
    spawn('X', 0, 0), spawn('Y', 12, 0);
    target = spawn('P', 6, 0);
    game.on_contact = remove_target;
    run(3);
    expect_log("X+P P+X X-P ~P ");
}

TEST(contact_ends_on_remove) {
    spawn('X', 0, 0);
    target = spawn('P', 0, 0);
    game.on_contact = remove_target;
    run(3);
    expect_log("X+P P+X X-P ~P ");
    game.on_contact = NULL;
    target = spawn('Y', 0, 0);
    run(3);
    expect_log("X+Y Y+X X=Y Y=X X=Y Y=X ");
    OK(scn_obj_remove_deferred(game.m, target));
    run(3);
    expect_log("X-Y ~Y ");
}

static void remove_target_now(char self, char other, uint8_t phase) {
    if (self != 'X' || other != 'Y' || phase != SCN_CONTACT_BEGIN) return;
    OK(scn_obj_remove(game.m, target));
    spawn('N', 100, 0);
}

TEST(a_reused_slot_inherits_no_pair) {
    spawn('X', 0, 0);
    target = spawn('Y', 0, 0);
    game.on_contact = remove_target_now;
    run(2);
    expect_log("X+Y X-Y ~Y ");
}

static void suspend_and_resume(char self, char other, uint8_t phase) {
    (void)other;
    if (self != 'X') return;
    OK(scn_obj_suspend(game.m, target));
    if (phase == SCN_CONTACT_BEGIN) OK(scn_obj_resume(game.m, target));
}

TEST(suspend_in_collision) {
    target = spawn('X', 0, 0);
    spawn('Y', 0, 0);
    game.on_contact = suspend_and_resume;
    run(2);
    assert_int_equal(thing(target)->moves, 2);
    expect_log("X+Y Y+X X=Y Y=X ");
    run(1);
    assert_int_equal(thing(target)->moves, 2);
    assert_int_equal(thing(target)->draws, 3);
    expect_log("X=Y Y=X ");
}

TEST(spawn_then_remove_never_collides) {
    spawn('Y', 0, 0);
    OK(scn_obj_remove_deferred(game.m, spawn('X', 0, 0)));
    run(2);
    expect_log("~X ");
}

TEST(killing_ends_a_contact) {
    scn_obj x = spawn('X', 0, 0);
    spawn('Y', 0, 0);
    run(1);
    OK(scn_obj_kill(game.m, x));
    run(2);
    OK(scn_obj_appear(game.m, x));
    run(1);
    expect_log("X+Y Y+X X-Y Y-X X+Y Y+X ");
}

TEST(a_stop_holds_pairs_unless_both_are_exempt) {
    scn_obj x = spawn('X', 0, 0), y = spawn('Y', 0, 0);
    run(1);
    expect_log("X+Y Y+X ");
    OK(scn_stop_for(game.m, 2));
    OK(scn_stop_set_exempt(game.m, x, 1));
    spawn('Z', -4, 0);
    OK(scn_body_place(game.m, y, PX(4), 0));
    run(1);
    expect_log("");
    OK(scn_stop_set_exempt(game.m, y, 1));
    run(2);
    expect_log("X=Y Y=X X=Y Y=X X+Z Z+X ");
}

TEST(scenes_keep_their_contacts_apart) {
    spawn('X', 0, 0), spawn('Y', 0, 0);
    run(1);
    push_overlay();
    spawn('A', 0, 0), spawn('B', 0, 0);
    run(1);
    OK(scn_scene_pop(game.m));
    run(1);
    expect_log("X+Y Y+X A+B B+A ~B ~A X=Y Y=X ");
}

static long heard[3];
static void count_phase(char self, char other, uint8_t phase) {
    (void)self, (void)other;
    heard[phase]++;
    game.log[0] = 0;
}

static void start_counting(void) {
    memset(heard, 0, sizeof heard);
    game.on_contact = count_phase;
}

TEST(contacts_past_the_capacity_wait) {
    static scn_obj heap[1500];
    long count = 0;
    for (; count * (count - 1) / 2 <= SCN_MAX_CONTACTS; count++) heap[count] = spawn('H', 0, 0);
    start_counting();
    FAILS(scn_update(game.m), SCN_ERR_FULL);
    assert_int_equal(heard[SCN_CONTACT_BEGIN], 2L * SCN_MAX_CONTACTS);
    for (long i = 2; i < count; i++) OK(scn_body_remove(game.m, heap[i]));
    run(1);
    assert_int_equal(heard[SCN_CONTACT_BEGIN] - heard[SCN_CONTACT_END], 2);
}

/* Boxes of very different sizes, on both sides of 0, against every pair tried one by one. */
TEST(the_broad_phase_misses_nothing) {
    enum { COUNT = SCN_SMALL ? 6 : 300 };
    scn_obj objs[COUNT];
    scn_box boxes[COUNT];
    scn_flags layers[COUNT], masks[COUNT];
    long total = 0;
    for (int i = 0; i < COUNT; i++) objs[i] = spawn('R', 0, 0);
    for (int round = 0; round < 3000 / COUNT; round++) {
        long expected = 0;
        for (int i = 0; i < COUNT; i++) {
            scn_box *a = &boxes[i];
            a->x = (scn_coord)((int)random_below(PX(200)) - PX(100));
            a->y = (scn_coord)((int)random_below(PX(200)) - PX(100));
            a->width = PX(1 + random_below(1U << random_below(8)));
            a->height = PX(1 + random_below(1U << random_below(8)));
            layers[i] = (scn_flags)random_below(4), masks[i] = (scn_flags)random_below(4);
            OK(scn_body_set(game.m, objs[i], a->width / SCN_PIXEL, a->height / SCN_PIXEL, layers[i],
                            masks[i]));
            OK(scn_body_place(game.m, objs[i], a->x, a->y));
            for (const scn_box *b = boxes; b < a; b++)
                if (a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
                    b->y < a->y + a->height)
                    expected += !!(masks[i] & layers[b - boxes]) + !!(masks[b - boxes] & layers[i]);
        }
        start_counting();
        run(1);
        assert_int_equal(heard[SCN_CONTACT_BEGIN] + heard[SCN_CONTACT_STAY], expected);
        total += expected;
    }
    assert_true(total > 50);
}

TEST(an_object_that_appears_again_begins_anew) {
    scn_obj shot = spawn('X', 0, 0);
    spawn('Y', 4, 4);
    run(1);
    expect_log("X+Y Y+X ");
    OK(scn_obj_kill(game.m, shot));
    OK(scn_obj_appear(game.m, shot));
    run(2);
    expect_log("X-Y Y-X X+Y Y+X X=Y Y=X ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(begin_stay_end),
        CASE(touching_edges_do_not_overlap),
        CASE(only_a_mask_hears),
        CASE(old_pairs_run_first_and_new_ones_by_spawn_order),
        NAMED("change-in-collision", change_in_collision),
        CASE(immediate_change_ends_the_pass),
        NAMED("removed-stops-colliding", removed_stops_colliding),
        NAMED("contact-ends-on-remove", contact_ends_on_remove),
        CASE(a_reused_slot_inherits_no_pair),
        NAMED("suspend-in-collision", suspend_in_collision),
        CASE(spawn_then_remove_never_collides),
        CASE(killing_ends_a_contact),
        CASE(an_object_that_appears_again_begins_anew),
        CASE(a_stop_holds_pairs_unless_both_are_exempt),
        CASE(scenes_keep_their_contacts_apart),
        CASE(contacts_past_the_capacity_wait),
        CASE(the_broad_phase_misses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
