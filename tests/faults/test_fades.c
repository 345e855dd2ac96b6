/* A fade's change of scene beside the other changes. */
#include "../core/probe.h"

#include <scene/play.h>

static void fade_to(char name) { OK(scn_scene_set_faded(m, create(SCENE_PLAIN, name), 4)); }

static void expect_only(const char *scene) {
    for (int frame = 0; frame != 20; ++frame) frames(1);
    STACK_IS(scene);
    EQUAL(scn_fade_brightness(m), SCN_BRIGHTNESS_FULL);
}

TEST("restart-then-fade") {
    begin("");
    OK(scn_scene_restart_deferred(m, "R", 1));
    fade_to('B');
    frames(1);
    STACK_IS("A");
    expect_only("B");
}

TEST("a fade takes the place of a pop and a push") {
    begin("");
    push_now('O');
    pop_later(0);
    push_later('P');
    fade_to('B');
    frames(1);
    STACK_IS("AO");
    expect_only("B");
}

TEST("a fade keeps the bottom scene that was to be popped, but not an overlay") {
    begin("");
    pop_later(0);
    fade_to('B');
    frames(1);
    STACK_IS("A");
    push_now('O');
    pop_later(0);
    fade_to('C');
    frames(1);
    STACK_IS("A");
    expect_only("C");
}

TEST("a fade outlasts an immediate pop that came before it") {
    begin("");
    when("A.update", pop_now, 0);
    when("A.update", fade_to, 'B');
    expect_only("B");
}

TEST("a fade comes after an immediate set that came before it") {
    begin("");
    when("A.update", set_now, 'S');
    when("A.update", fade_to, 'B');
    frames(1);
    STACK_IS("S");
    expect_only("B");
}

TEST("a later restart drops the fade's scene") {
    begin("");
    fade_to('B');
    OK(scn_scene_restart_deferred(m, "R", 1));
    expect_only("R");
}
