/* Plays the tour here, in C, and in mGBA, where assembly and real video hardware do the work.
 * Usage: test-game-boy ROM logic|dmg|color|dmg-in-color; the last is a DMG's cartridge in a Color.
 */
#define _POSIX_C_SOURCE 200809L
#include "emulator.h"
#include "tour.h"

#include <scene/backend/headless.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS = 8, PATIENCE = 200, PIXEL_COUNT = SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT };
enum { COLOR_BITS = 0xF8F8F8 }; /* A channel has 5. */

static scn_headless *screen;

static void count_parts(void *user, scn_count count, scn_bool tall) {
    tour_part_count = count;
    scn_headless_backend(screen)->draw_sprites(user, count, tall);
}

static bool pictures_match(int step) {
    const uint32_t *pixels = scn_headless_pixels(screen);
    for (int y = 0; y < SCN_SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCN_SCREEN_WIDTH; x++) {
            if (!((*pixels++ ^ emulator_pixel(x, y)) & COLOR_BITS)) continue;
            printf("step %d: the pixel (%d, %d) is %06x, not %06x\n", step, x, y,
                   emulator_pixel(x, y), pixels[-1] & 0xFFFFFF);
            return false;
        }
    }
    return true;
}

static bool is_black(const uint32_t *pixels) {
    for (int i = 0; i < PIXEL_COUNT; i++)
        if (pixels[i] & COLOR_BITS) return false;
    return true;
}

/* On the way to a black picture, nothing may show that was not there before. */
static bool load_is_unseen(int step, const uint32_t *before) {
    for (int i = 0; i < PIXEL_COUNT; i++) {
        uint32_t shown = emulator_pixel(i % SCN_SCREEN_WIDTH, i / SCN_SCREEN_WIDTH) & COLOR_BITS;
        if (!(shown & ~before[i])) continue; /* A line may catch a colour half cleared. */
        printf("step %d: what loads in the dark can be seen\n", step);
        return false;
    }
    return true;
}

static bool play_tour(scn_manager *m, FILE *log, const char *text, bool with_picture) {
    tour_start(m);
    for (int step = 0; step < TOUR_STEPS; step++) {
        static uint32_t before[PIXEL_COUNT];
        char expected[DIGITS + 1];
        memcpy(before, scn_headless_pixels(screen), sizeof before);
        (void)snprintf(expected, sizeof expected, "%08x", tour_step(m));
        bool dark = with_picture && is_black(scn_headless_pixels(screen));
        for (int frame = 0; frame < PATIENCE && ftell(log) < (step + 1L) * DIGITS; frame++) {
            emulator_run_frame(0);
            if (dark && !load_is_unseen(step, before)) return false;
        }
        (void)fflush(log);
        if (strncmp(text + (size_t)step * DIGITS, expected, DIGITS) != 0) {
            printf("step %d: the digest is '%.8s', not %s\n", step, text + (size_t)step * DIGITS,
                   expected);
            return false;
        }
        if (with_picture && !pictures_match(step)) return false;
    }
    return true;
}

int main(int argc, char **argv) {
    static char text[2 * TOUR_STEPS * DIGITS];
    FILE *log = fmemopen(text, sizeof text, "w");
    if (argc != 3 || !log || !emulator_open(argv[1], strstr(argv[2], "color") != NULL, log))
        return 2;
    bool color = strcmp(argv[2], "color") == 0;
    const scn_headless_config config = {.struct_size = sizeof config,
                                        .model = color ? SCN_MODEL_COLOR : SCN_MODEL_DMG};
    screen = scn_headless_create(&config);
    scn_backend backend = *scn_headless_backend(screen);
    backend.draw_sprites = count_parts;
    tour_parts = backend.parts;
    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, &backend);
    bool same = play_tour(m, log, text, strcmp(argv[2], "logic") != 0);
    scn_manager_destroy(m);
    scn_headless_destroy(screen);
    emulator_close();
    (void)fclose(log);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
