/* play-hop-rom ROM dmg|color demo|power|SEED
 *
 * Plays on the ROM's own buttons in mGBA, in step with the desktop's build of the game, and
 * compares the two screens after each update. With `demo` it may drop no frame. With `power` it
 * switches the machine off after the demo's first flag, and continues from there. A seed plays at
 * random. */
#include "emulator.h"
#include "game.h"

#include <scene/backend/headless.h>
#include <stdlib.h>
#include <string.h>

enum { PIXEL_COUNT = SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT, MAX_OBJECTS = 64, CROWD = 10 };
enum { SOUND_STATUS = 0xFF26, BOTH_SQUARES = 3, RANDOM_UPDATES = 3000, RANDOM_PRESS = 12 };

static scn_manager *m;
static scn_headless *desktop;
static bool color;
static uint32_t seed;

static struct {
    unsigned updates, different, dropped, with_music, most_objects;
    struct load {
        unsigned updates;
        unsigned long cycles, busiest;
    } all, crowded;
} seen;

static void require(bool condition, const char *cause) {
    if (condition) return;
    fprintf(stderr, "update %u: %s\n", seen.updates, cause);
    emulator_save_png("hop-rom-failure.png");
    exit(1);
}

/* The desktop's stand-in for the cartridge. */
static checkpoint kept;
static unsigned stores;
static scn_bool load(checkpoint *point) {
    *point = kept;
    return stores != 0;
}
static void store(const checkpoint *point) {
    kept = *point;
    stores++;
}

static void start_desktop(void) {
    static hop_storage storage = {load, store};
    const scn_config config = {.struct_size = sizeof config, .user = &storage};
    const scn_headless_config screen = {.struct_size = sizeof screen,
                                        .model = color ? SCN_MODEL_COLOR : SCN_MODEL_DMG};
    if (m) scn_manager_destroy(m);
    if (desktop) scn_headless_destroy(desktop);
    desktop = scn_headless_create(&screen);
    m = scn_manager_create(&config);
    require(!scn_backend_set(m, scn_headless_backend(desktop)) && !hop_start(m), "no game");
}

static unsigned beetles_in_sight(void) {
    scn_obj beetles[MAX_OBJECTS];
    unsigned count = 0;
    for (scn_count i = scn_obj_find_by_type(m, OBJ_BEETLE, beetles, MAX_OBJECTS); i--;) {
        int x = (scn_body_x(m, beetles[i]) - scn_camera_x(m)) / SCN_PIXEL;
        int y = (scn_body_y(m, beetles[i]) - scn_camera_y(m)) / SCN_PIXEL;
        count += x >= 0 && x <= SCN_SCREEN_WIDTH - 12 && y >= 16 && y <= SCN_SCREEN_HEIGHT - 10;
    }
    return count;
}

static void note_load(struct load *load, unsigned long cycles) {
    load->updates++;
    load->cycles += cycles;
    if (cycles > load->busiest) load->busiest = cycles;
}

static void print_load(const char *name, const struct load *load) {
    if (load->updates && !color) /* A Color halts between splits, which hides its later cycles. */
        printf("%s: %u updates; M-cycles: mean %lu, most %lu\n", name, load->updates,
               load->cycles / load->updates, load->busiest);
}

static void note_speed(struct emulator_picture picture, bool scrolled) {
    if (picture.frames > 1) printf("update %u drops %u\n", seen.updates, picture.frames - 1);
    seen.dropped += picture.frames - 1;
    note_load(&seen.all, picture.busy_cycles);
    if (scrolled && beetles_in_sight() >= CROWD) note_load(&seen.crowded, picture.busy_cycles);
}

static void play(scn_bool (*next)(scn_manager *, scn_pad *)) {
    static uint32_t last_picture[PIXEL_COUNT];
    scn_pad pad = {0};
    bool first = true;
    for (bool more = next(m, &pad); more; first = false) {
        scn_scene scene = scn_scene_current(m);
        scn_coord camera = scn_camera_x(m);
        bool fading = scn_fade_active(m);
        scn_headless_set_pad(desktop, 0, &pad);
        require(!scn_update(m) && !scn_draw(m), scn_last_message(m));
        more = next(m, &pad);
        struct emulator_picture picture =
            emulator_run_picture((uint8_t)(pad.buttons << 4 | (pad.buttons & 0xF0) >> 4));
        require(picture.frames, "the ROM has crashed, or hangs");
        seen.updates++;
        seen.with_music += (emulator_read(SOUND_STATUS) & BOTH_SQUARES) == BOTH_SQUARES;
        scn_count objects = scn_obj_find_by_name(m, NULL, NULL, 0);
        if (objects > seen.most_objects) seen.most_objects = objects;
        if (!first && !fading) note_speed(picture, camera != scn_camera_x(m));
        if (!first && scene == scn_scene_current(m) && !emulator_shows(last_picture, color)) {
            /* A Color's palettes change during the draw, a frame before the rest of the picture. */
            require(color && fading, "the pictures differ");
            seen.different++;
        }
        memcpy(last_picture, scn_headless_pixels(desktop), sizeof last_picture);
    }
}

/* Starts a game, and mostly runs to the right. */
static scn_bool next_at_random(scn_manager *manager, scn_pad *pad) {
    scn_frames frame = scn_frame(manager);
    if (frame % RANDOM_PRESS == 0) {
        seed = seed * 1103515245U + 12345U;
        pad->buttons = (seed >> 16 & 0x1F) | (seed >> 24 & 7 ? SCN_BUTTON_RIGHT : 0);
        /* No pad holds opposite directions. */
        pad->buttons &= (uint16_t) ~((pad->buttons & (SCN_BUTTON_RIGHT | SCN_BUTTON_UP)) << 1);
    }
    if (frame < 20) pad->buttons = frame == 10 ? SCN_BUTTON_START : 0;
    return frame < RANDOM_UPDATES;
}

static scn_bool next_until_flag(scn_manager *manager, scn_pad *pad) {
    return hop_demo(manager, pad) && !stores;
}

/* Goes on from the title, and runs a little way back, where the carrots must still be gone. */
static scn_bool next_to_continue(scn_manager *manager, scn_pad *pad) {
    scn_frames frame = scn_frame(manager);
    pad->buttons = frame == 10 ? SCN_BUTTON_A : frame > 50 ? SCN_BUTTON_LEFT : 0;
    return frame < 100;
}

static void switch_off_and_continue(void) {
    emulator_restart();
    start_desktop();
    play(next_to_continue);
}

static void check_checkpoint(void) {
    uint8_t *ram = emulator_cartridge_ram();
    require(kept.x && kept.carrots, "the demo has reached no flag");
    switch_off_and_continue();
    ram[0] ^= 1; /* The first copy is torn, so the second must serve. */
    switch_off_and_continue();
    memset(ram, 0, 2 * sizeof kept + 4);
    memset(&kept, 0, sizeof kept);
    stores = 0;
    switch_off_and_continue();
}

static void check_demo(void) {
    require(strcmp(scn_scene_name(m, scn_scene_current(m)), "Ending") == 0, "it is not the end");
    require(seen.crowded.updates >= 45, "the demo has no stretch with ten walkers");
    require(seen.with_music > seen.updates / 2, "the tune does not play");
    require(!seen.dropped, "it drops frames");
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    color = strcmp(argv[2], "color") == 0;
    bool demo = strcmp(argv[3], "demo") == 0, power = strcmp(argv[3], "power") == 0;
    seed = (uint32_t)strtoul(argv[3], NULL, 10);
    if (!emulator_open(argv[1], color, stdout)) return 2;
    start_desktop();
    play(demo ? hop_demo : power ? next_until_flag : next_at_random);
    printf(
        "%u updates, with up to %u objects; %u dropped frames outside fades; %u pictures differ\n",
        seen.updates, seen.most_objects, seen.dropped, seen.different);
    print_load("outside fades", &seen.all);
    print_load("scrolling with ten walkers in sight", &seen.crowded);
    if (demo) check_demo();
    if (power) check_checkpoint();
    emulator_close();
    scn_manager_destroy(m);
    scn_headless_destroy(desktop);
    return 0;
}
