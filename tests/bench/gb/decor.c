/* Prints what a HUD, text, bands and animated tiles cost, in M-cycles. Each figure is printed for
 * the update and the draw, and then for all that the CPU does in a frame. Without GBDK, both lack
 * the backend's share. */
#ifdef WITH_GBDK
#include <gbdk/platform.h>
#include <scene/backend/gbdk.h>
#endif

#include "probe.h"
#include <scene/play.h>

enum { WIDTH = 32, HEIGHT = 18, FRAMES = 54, SPIN_CYCLES = 7, HUD_ROWS = 2 };

static const uint8_t cells[WIDTH * HEIGHT] = {1}, pixels[32] = {1};
static const scn_map map = {
    .struct_size = sizeof(scn_map), .width = WIDTH, .height = HEIGHT, .cells = cells};
static const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type)};
static scn_manager *m;
static scn_bool whole, scoring;
static uint16_t score;

#ifdef WITH_GBDK
/* Counts turns of SPIN_CYCLES up to the end of the next vertical blank's handlers. */
static uint16_t spin(void) __naked {
    __asm__("ld bc, #0\n ld hl, #_sys_time\n ld a, (hl)\n"
            "1$: inc bc\n cp (hl)\n jr z, 1$\n ret");
}
#else
static void take_cells(void *user, const scn_cells *given) { (void)user, (void)given; }
static void take_slices(void *user, const scn_slice *slices) { (void)user, (void)slices; }
static void take_tiles(void *user, uint8_t layer, uint16_t first, uint16_t count,
                       const uint8_t *tiles, uint8_t bank) {
    (void)user, (void)layer, (void)first, (void)count, (void)tiles, (void)bank;
}
static const scn_backend no_picture = {.struct_size = sizeof(scn_backend),
                                       .load_tiles = take_tiles,
                                       .write_cells = take_cells,
                                       .split_screen = take_slices};
#define scn_gbdk_start() (&no_picture)
#define spin() 0
#endif

static void count_up(void) { scn_text_write_number(m, SCN_LAYER_WINDOW, 0, 0, ++score, 5); }
#define RUN_FRAME() ((void)(scoring && (count_up(), 1)), scn_update(m), (void)scn_draw(m))

static uint32_t count_whole_frames(void) {
    static uint16_t spins[FRAMES], *spun;
    PROBE_BEGIN();
    for (spun = spins; spun != spins + FRAMES; ++spun) {
        RUN_FRAME();
        *spun = spin();
    }
    PROBE_END();
    uint32_t total = probe_cycles();
    for (uint8_t i = 0; i != FRAMES; ++i) total -= (uint32_t)spins[i] * SPIN_CYCLES;
    return total;
}

static uint32_t count_calls(void) {
    uint32_t total = 0;
    for (uint8_t i = 0; i != FRAMES; ++i) {
        __asm__("di");
        if (scoring) {
            PROBE_BEGIN();
            count_up();
        } else {
            PROBE_BEGIN();
        }
        scn_update(m);
        scn_draw(m);
        PROBE_END();
        __asm__("ei");
        total += probe_cycles();
        (void)spin();
    }
    return total;
}

/* The mean of the frames that follow two, in which a change settles. */
static uint16_t count_frame(void) {
    for (uint8_t i = 0; i != 2; ++i) RUN_FRAME(), (void)spin();
    return (uint16_t)((whole ? count_whole_frames() : count_calls()) / FRAMES);
}

static void report(const char *name, uint16_t cycles) {
    probe_text(name);
    probe_text(whole ? "+interrupts " : " ");
    probe_number(cycles);
    probe_text("\n");
}

static void count_text(uint16_t idle) {
    scoring = 1;
    report("gb-number", count_frame() - idle);
    scoring = 0;
    scn_text_write(m, SCN_LAYER_WINDOW, 0, HUD_ROWS,
                   "A letter comes in a\nframe, and a line\nends after twenty or\nso.", 1);
    uint16_t typing = count_frame();
    if (!scn_text_typing(m)) probe_exit(2);
    count_frame();
    report("gb-letter", typing - count_frame());
}

static void count_tiles(void) {
    static const scn_animation_step quick[] = {{0, 1}, {1, 1}, {SCN_ANIMATION_LOOP, 0}};
    static const scn_animation_step slow[] = {{0, 255}, {SCN_ANIMATION_LOOP, 0}};
    static const scn_tile_animation water[] = {{quick, pixels, 1, 1}, {slow, pixels, 1, 1}};
    uint16_t still = count_frame();
    scn_tileset_animate(m, &water[1], 1, 0);
    uint16_t waiting = count_frame();
    scn_tileset_animate(m, &water[0], 1, 0);
    report("gb-tile-anim", count_frame() - waiting);
    report("gb-tile-wait", waiting - still);
}

static void count_level(void) {
    static const scn_band bands[] = {{2, 2, 2, 1}, {4, 3, 6, 0}};
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    scn_map_set(m, &map, 0);
    scn_window_set(m, &map, 0);
    scn_text_set_font(m, ' ', 'z', 0, 0);
    scn_text_write_number(m, SCN_LAYER_WINDOW, 0, 0, 0, 5);
    scn_window_split(m, HUD_ROWS, SCN_COVER_TOP);
    scn_window_place(m, 0, SCN_SCREEN_HEIGHT);
    uint16_t idle = count_frame();
    report("gb-idle", idle);
    scn_map_set_bands(m, bands, 2);
    report("gb-bands", count_frame() - idle);
    scn_map_set_bands(m, NULL, 0);

    scn_window_place(m, 0, (HEIGHT - 4) * 8U);
    count_text(count_frame());
    count_tiles();
}

int main(void) {
    m = scn_manager_create(NULL);
    scn_backend_set(m, scn_gbdk_start());
    scn_scene_register(m, 0, &level_type);
    count_level();
    whole = 1;
    count_level();
    probe_exit(scn_last_error(m) != SCN_OK);
    return 0;
}
