/* Sprites that play animations. */
#include "../harness.h"

#include "fixture.h"

#include <string.h>

static const scn_animation_step walk[] = {{1, 2}, {2, 1}, {0, 3}, {SCN_ANIMATION_LOOP, 0}};
static const scn_animation_step burst[] = {{2, 1}, {1, 2}, {SCN_ANIMATION_ONCE, 0}};

static scn_obj actor(void) {
    static const scn_sprite_part parts[][2] = {{{0, 0, 0, 0}, {SCN_PART_END, 0, 0, 0}},
                                               {{0, 0, 1, 0}, {SCN_PART_END, 0, 0, 0}},
                                               {{0, 0, 2, 0}, {SCN_PART_END, 0, 0, 0}}};
    static const scn_sprite_part *const frames[] = {parts[0], parts[1], parts[2]};
    const scn_tileset sheet = {.struct_size = sizeof sheet,
                               .kind = SCN_TILESET_SPRITES,
                               .frames = frames,
                               .frame_count = 3};
    OK(scn_tileset_load(game.m, 1, &sheet, 0));
    return spawn('A', 50, 50);
}

static scn_screen_part *first_part(void) { return scn_headless_backend(game.screen)->parts; }

/* A digit for the frame of each picture, "-" for none, and "." after it if it has ended. */
static void expect_frames(scn_obj obj, const char *expected) {
    char seen[64] = "";
    for (size_t length = 0; length < strlen(expected);) {
        first_part()->tile = 3;
        run(1);
        seen[length++] = "012-"[first_part()->tile];
        if (scn_sprite_ended(game.m, obj)) seen[length++] = '.';
    }
    assert_string_equal(seen, expected);
}

TEST("each frame shows for its time, from the first, in a loop or once") {
    scn_obj a = actor();
    run(5);
    OK(scn_sprite_play(game.m, a, 1, walk, 0, 0));
    expect_frames(a, "11200011200011");
    OK(scn_sprite_play(game.m, a, 1, burst, 0, 0));
    expect_frames(a, "211.1.1.");
    run(600);
    expect_frames(a, "1.");
}

TEST("playing the same animation lets it go on, until it is stopped") {
    scn_obj a = actor();
    OK(scn_sprite_play(game.m, a, 1, burst, 0, 0));
    expect_frames(a, "21");
    OK(scn_sprite_play(game.m, a, 1, burst, 0, 5));
    expect_frames(a, "1.");
    EQUAL(first_part()->attributes, 5);
    OK(scn_sprite_play(game.m, a, 1, NULL, 0, 0));
    expect_frames(a, "11");
    OK(scn_sprite_play(game.m, a, 1, burst, 0, 0));
    expect_frames(a, "2");
    OK(scn_sprite_set(game.m, a, 1, 0, 1, 0));
    expect_frames(a, "0000");
    OK(scn_sprite_play(game.m, a, 1, burst, 0, 0));
    expect_frames(a, "2");
    OK(scn_body_remove(game.m, a));
    OK(scn_body_set(game.m, a, 8, 8, 0, 0));
    expect_frames(a, "----");
}

TEST("an animation can be long, and a step can last 255 updates") {
    static scn_animation_step steps[302] = {{2, 255}};
    scn_obj a = actor();
    for (int i = 1; i < 301; i++) steps[i] = (scn_animation_step){(uint8_t)(i % 2), 1};
    OK(scn_sprite_play(game.m, a, 1, steps, 0, 0));
    run(254);
    expect_frames(a, "2101");
    run(295);
    expect_frames(a, "10.");
}

TEST("an animation goes on in a stop, and waits under an overlay") {
    scn_obj a = actor();
    OK(scn_sprite_play(game.m, a, 1, walk, 0, 0));
    OK(scn_stop_for(game.m, 9));
    OK(scn_obj_suspend(game.m, a));
    expect_frames(a, "112");
    push_overlay();
    expect_frames(a, "222");
    OK(scn_scene_pop(game.m));
    expect_frames(a, "0001");
}

TEST("a bad start is refused, and a later frame that is missing shows nothing") {
    static const scn_animation_step past[] = {{0, 1}, {3, 1}, {SCN_ANIMATION_LOOP, 0}};
    scn_obj a = actor();
    OK(scn_sprite_play(game.m, a, 1, past, 0, 0));
    FAILS(scn_sprite_play(game.m, a, 1, past + 1, 0, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_play(game.m, a, 1, past + 2, 0, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_play(game.m, a, 0, past, 0, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_play(game.m, a, SCN_MAX_TILESETS, past, 0, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_play(game.m, 0, 1, past, 0, 0), SCN_ERR_STALE);
    expect_frames(a, "0-0-");
}
