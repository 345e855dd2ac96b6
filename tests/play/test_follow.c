/* Bodies that follow their parent's. */
#include "fixture.h"

#define M game.m
#define IS_AT(obj, x, y)                                                                           \
    (assert_int_equal(scn_body_x(M, obj), x), assert_int_equal(scn_body_y(M, obj), y))

static void attach(scn_obj child, scn_obj parent, scn_coord dx, scn_coord dy) {
    OK(scn_obj_set_parent(M, child, parent));
    OK(scn_body_follow(M, child, dx, dy));
}

TEST(a_chain_follows_with_no_lag_before_the_contacts) {
    scn_obj hand = spawn('H', 0, 0), arm = spawn('A', 0, 0), boss = spawn('B', 100, 100);
    spawn('T', 151, 80);
    attach(arm, boss, PX(20), PX(-10));
    attach(hand, arm, PX(20), PX(-10));
    IS_AT(hand, PX(140), PX(80));
    OK(scn_body_set_velocity(M, boss, PX(4), 0, SCN_WALL_PASS));
    run(1);
    IS_AT(hand, PX(144), PX(80));
    expect_log("H+T T+H ");
}

static scn_obj pushed;
static void push_back(char self, char other, uint8_t phase) {
    (void)other, (void)phase;
    if (self == 'B') OK(scn_body_place(M, pushed, PX(300), PX(200)));
}

TEST(a_move_in_a_contact_is_followed_before_the_picture) {
    scn_obj arm = spawn('A', 0, 0);
    pushed = spawn('B', 100, 100);
    spawn('T', 100, 100);
    attach(arm, pushed, PX(20), 0);
    game.on_contact = push_back;
    run(1);
    IS_AT(arm, PX(320), PX(200));
    scn_obj found = 0;
    assert_int_equal(scn_body_find(M, &(scn_box){PX(321), PX(201), 1, 1}, 1, &found, 1), 1);
    assert_int_equal(found, arm);
}

TEST(following_rests_with_no_body_and_ends_with_a_new_tie) {
    scn_obj arm = spawn('A', 0, 0), boss = spawn('B', 100, 100);
    FAILS(scn_body_follow(M, arm, 0, 0), SCN_ERR_NOT_FOUND);
    attach(arm, boss, PX(20), 0);
    FAILS(scn_body_follow(M, boss, 0, 0), SCN_ERR_NOT_FOUND);
    OK(scn_body_remove(M, boss));
    run(1);
    IS_AT(arm, PX(120), PX(100));
    OK(scn_body_set(M, boss, 8, 8, 0, 0));
    OK(scn_obj_kill(M, arm));
    run(1);
    IS_AT(arm, PX(20), 0);
    OK(scn_obj_set_parent(M, arm, boss));
    OK(scn_body_place(M, boss, PX(50), PX(50)));
    run(1);
    IS_AT(arm, PX(20), 0);
}

TEST(a_follower_stops_at_the_ends_of_the_world) {
    scn_obj arm = spawn('A', 0, 0), boss = spawn('B', 0, 0);
    OK(scn_body_place(M, boss, SCN_MAX_COORD - PX(8), -SCN_MAX_COORD));
    attach(arm, boss, SCN_MAX_COORD, -SCN_MAX_COORD);
    IS_AT(arm, SCN_MAX_COORD - PX(8), -SCN_MAX_COORD);
    OK(scn_body_place(M, arm, 0, 0));
    OK(scn_body_set(M, arm, 20, 20, 0, 0));
    OK(scn_body_follow(M, arm, -1, SCN_MAX_COORD));
    IS_AT(arm, SCN_MAX_COORD - PX(20), 0);
    FAILS(scn_body_follow(M, arm, SCN_MAX_COORD + 1, 0), SCN_ERR_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_chain_follows_with_no_lag_before_the_contacts),
        CASE(a_move_in_a_contact_is_followed_before_the_picture),
        CASE(following_rests_with_no_body_and_ends_with_a_new_tie),
        CASE(a_follower_stops_at_the_ends_of_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
