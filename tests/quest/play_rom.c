/* play-rom ROM dmg|color [SEED]
 *
 * Plays the demo on the ROM's own buttons in mGBA, in step with the desktop's build of the game. It
 * compares the two screens after each update, and counts the frames that bring no new picture. With
 * a seed, it leaves the demo at its first crowd, and fights that with buttons at random. */
#include "emulator.h"
#include "quest.h"

#include <scene/backend/headless.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIXEL_COUNT = SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT,
    MAX_OBJECTS = 64,
    CROWD = 16,
    FIGHT_UPDATES = 600,
    FIGHT_PRESS = 12
};

static scn_manager *m;
static scn_headless *desktop;
static bool color;
static uint32_t fight_seed;

static struct {
    unsigned updates, compared, different;
    unsigned crowded, most_moving, dropped, dropped_crowded;
    uint32_t busiest, busiest_crowded;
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

/* mGBA widens colours in its own way, so only the five bits that a Game Boy has are compared. */
static bool screen_shows(const uint32_t *pixels) {
    uint32_t mask = color ? 0xF8F8F8 : 0xC0C0C0;
    for (int i = 0; i < PIXEL_COUNT; i++) {
        uint32_t shown = emulator_pixel(i % SCN_SCREEN_WIDTH, i / SCN_SCREEN_WIDTH);
        if ((shown ^ pixels[i]) & mask) return false;
    }
    return true;
}

/* A Color's palettes change during the draw, a frame before the rest of the picture. */
static void compare(const uint32_t *pixels, bool fading) {
    seen.compared++;
    if (screen_shows(pixels)) return;
    seen.different++;
    if (!color || !fading) fail("the pictures differ");
}

static void note_speed(unsigned frames, uint32_t cycles) {
    unsigned moving = count_moving();
    if (moving > seen.most_moving) seen.most_moving = moving;
    if (cycles > seen.busiest) seen.busiest = cycles;
    seen.dropped += frames - 1;
    if (moving < CROWD) return;
    seen.crowded++;
    seen.dropped_crowded += frames - 1;
    if (cycles > seen.busiest_crowded) seen.busiest_crowded = cycles;
}

/* The demo as far as its first crowd, and then buttons at random, with many throws. */
static bool next_in_fight(scn_pad *pad) {
    static unsigned played;
    if (!seen.crowded) return quest_demo(m, pad);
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
            note_speed(picture.frames, picture.busy_cycles);
            compare(last_picture, scn_fade_brightness(m) != brightness);
        }
        memcpy(last_picture, scn_headless_pixels(desktop), sizeof last_picture);
    }
}

static void check_demo(void) {
    if (strcmp(scn_scene_name(m, scn_scene_current(m)), "Ending") != 0) fail("it is not the end");
    if (seen.crowded < 60) fail("the demo has no second with a crowd");
    if (seen.dropped) fail("it drops frames");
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
    printf("%u updates; %u of %u pictures differ\n", seen.updates, seen.different, seen.compared);
    printf("%u dropped frames; the busiest update took %lu M-cycles\n", seen.dropped,
           (unsigned long)seen.busiest);
    printf("%u updates with %d to %u moving objects: %u dropped, busiest %lu\n", seen.crowded,
           CROWD, seen.most_moving, seen.dropped_crowded, (unsigned long)seen.busiest_crowded);
    if (!seen.crowded || seen.dropped_crowded) fail("there is no crowd, or it drops frames");
    if (!fight_seed) check_demo();
    emulator_close();
    scn_manager_destroy(m);
    scn_headless_destroy(desktop);
    return 0;
}
