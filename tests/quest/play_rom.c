/* play-rom ROM dmg|color [SEED]
 *
 * Plays the demo on the ROM's own buttons in mGBA, in step with the desktop's build of the game. It
 * compares the two screens after each update, and counts the frames that bring no new picture. With
 * a seed, it leaves the demo at its first crowd, and fights that with buttons at random; then
 * only the pictures must hold. */
#include "emulator.h"
#include "quest.h"

#include <scene/backend/headless.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIXEL_COUNT = SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT,
    MAX_OBJECTS = 64,
    CROWD = 16,
    DMG_FRAME_CYCLES = 17556,
    FIGHT_UPDATES = 600,
    FIGHT_PRESS = 12
};

static scn_manager *m;
static scn_headless *desktop;
static bool color;
static uint32_t fight_seed;

struct speed {
    unsigned updates, dropped, too_long;
    unsigned long cycles, busiest;
};

static struct {
    unsigned updates, different;
    struct speed all, crowded;
} seen;

static void fail(const char *cause) {
    fprintf(stderr, "update %u: %s\n", seen.updates, cause);
    exit(1);
}

/* The objects on the screen that have moved in this update or the one before. */
static unsigned count_moving(void) {
    static struct place {
        scn_obj obj;
        scn_coord x, y;
        unsigned moved_at;
    } places[MAX_OBJECTS], before[MAX_OBJECTS];
    scn_obj objects[MAX_OBJECTS];
    unsigned moving = 0;
    scn_count count = scn_obj_find_by_name(m, NULL, objects, MAX_OBJECTS);
    memcpy(before, places, sizeof places);
    memset(places, 0, sizeof places);
    for (scn_count i = 0; i < count; i++) {
        struct place *now = &places[i];
        *now = (struct place){objects[i], scn_body_x(m, objects[i]), scn_body_y(m, objects[i]), 0};
        for (const struct place *old = before; old != before + MAX_OBJECTS; old++) {
            if (old->obj != now->obj) continue;
            now->moved_at = old->x == now->x && old->y == now->y ? old->moved_at : seen.updates;
        }
        int x = (now->x - scn_camera_x(m)) / SCN_PIXEL, y = (now->y - scn_camera_y(m)) / SCN_PIXEL;
        bool on_screen = x >= 0 && x < SCN_SCREEN_WIDTH && y >= 0 && y < SCN_SCREEN_HEIGHT;
        moving += on_screen && now->moved_at + 1 >= seen.updates && !scn_obj_killed(m, now->obj);
    }
    return moving;
}

/* A Color's palettes change during the draw, a frame before the rest of the picture. */
static void compare(const uint32_t *pixels, bool fading) {
    if (emulator_shows(pixels, color)) return;
    seen.different++;
    if (!color || !fading) fail("the pictures differ");
}

static void note_speed(struct speed *speed, struct emulator_picture picture) {
    speed->updates++;
    speed->dropped += picture.frames - 1;
    speed->too_long += picture.busy_cycles > (color ? 2 : 1) * DMG_FRAME_CYCLES;
    speed->cycles += picture.busy_cycles;
    if (picture.busy_cycles > speed->busiest) speed->busiest = picture.busy_cycles;
}

static void print_speed(const char *name, const struct speed *speed) {
    if (!speed->updates) fail("there is no crowd");
    printf("%s: %u updates, %u dropped frames; M-cycles: mean %lu, most %lu, %u past a frame\n",
           name, speed->updates, speed->dropped, speed->cycles / speed->updates, speed->busiest,
           speed->too_long);
}

/* The demo as far as its first crowd, and then buttons at random, with many throws. */
static bool next_in_fight(scn_pad *pad) {
    static unsigned played;
    if (!seen.crowded.updates) return quest_demo(m, pad);
    if (played % FIGHT_PRESS == 0) {
        fight_seed = fight_seed * 1103515245U + 12345U;
        pad->buttons = fight_seed >> 16 & 0x3F;
    }
    return played++ < FIGHT_UPDATES;
}

static bool next_buttons(scn_pad *pad) {
    return fight_seed ? next_in_fight(pad) : quest_demo(m, pad);
}

static void play(void) {
    static uint32_t last_picture[PIXEL_COUNT];
    scn_pad pad = {0};
    for (bool more = next_buttons(&pad); more;) {
        scn_scene scene = scn_scene_current(m);
        uint8_t brightness = scn_fade_brightness(m);
        scn_headless_set_pad(desktop, 0, &pad);
        if (scn_update(m) || scn_draw(m)) fail(scn_last_message(m));
        more = next_buttons(&pad);
        struct emulator_picture picture =
            emulator_run_picture((uint8_t)(pad.buttons << 4 | (pad.buttons & 0xF0) >> 4));
        if (!picture.frames) fail("the ROM has crashed, or hangs");
        /* A new scene takes some frames to load, behind a black screen. */
        bool loading = !seen.updates++ || scene != scn_scene_current(m);
        if (!loading) {
            note_speed(&seen.all, picture);
            if (count_moving() >= CROWD) note_speed(&seen.crowded, picture);
            compare(last_picture, scn_fade_brightness(m) != brightness);
        }
        memcpy(last_picture, scn_headless_pixels(desktop), sizeof last_picture);
    }
}

static void check_demo(void) {
    if (strcmp(scn_scene_name(m, scn_scene_current(m)), "Ending") != 0) fail("it is not the end");
    if (seen.crowded.updates < 60) fail("the demo has no second with a crowd");
    if (seen.all.dropped) fail("it drops frames");
}

int main(int argc, char **argv) {
    if (argc < 3) fail("usage: play-rom ROM dmg|color [SEED]");
    if (argc > 3) fight_seed = (uint32_t)strtoul(argv[3], NULL, 10);
    color = strcmp(argv[2], "color") == 0;
    const scn_headless_config config = {.struct_size = sizeof config,
                                        .model = color ? SCN_MODEL_COLOR : SCN_MODEL_DMG};
    desktop = scn_headless_create(&config);
    m = scn_manager_create(NULL);
    if (!emulator_open(argv[1], color, stdout)) fail("mGBA cannot open the ROM");
    if (scn_backend_set(m, scn_headless_backend(desktop)) || quest_start(m)) fail("no game");
    play();
    printf("%u updates, of which %u show a picture that differs\n", seen.updates, seen.different);
    print_speed("all", &seen.all);
    print_speed("with 16 or more moving", &seen.crowded);
    if (!fight_seed) check_demo();
    emulator_close();
    scn_manager_destroy(m);
    scn_headless_destroy(desktop);
    return 0;
}
