/* Goes through the backend's table, and logs what it finds for test_backend.py. */
#include "../random_picture.h"
#include "probe.h"

#include <ogc/lwp_watchdog.h>
#include <scene/backend/ogc.h>
#include <scene/scene.h>
#include <string.h>

static const scn_backend *backend;
static scn_headless *headless;

static scn_ogc *try_config(const char *name, const scn_ogc_config *config) {
    scn_ogc *ogc = scn_ogc_create(config);
    SYS_Report("%s %s\n", name, ogc ? "accepted" : "refused");
    return ogc;
}

static scn_ogc *try_configs(void) {
    static const scn_ogc_file files[] = {
        {"a/empty", NULL, 0}, {"a/digits", "0123456789", 10}, {"A/Empty", "?", 1}};
    struct {
        scn_ogc_config known;
        uint32_t unknown;
    } later = {{.struct_size = sizeof later, .file_count = 3}, 0};
    try_config("no size", &(scn_ogc_config){0});
    try_config("short", &(scn_ogc_config){.struct_size = sizeof(scn_ogc_config) - 1});
    try_config("no files", &later.known);
    later.known.files = files;
    later.unknown = 1;
    try_config("unknown field", &later.known);
    scn_ogc_destroy(try_config("default", NULL));
    later.unknown = 0;
    scn_ogc *ogc = try_config("later release", &later.known);
    try_config("second", NULL);
    return ogc;
}

static void try_file(const char *path, uint32_t offset, uint32_t size) {
    char text[16] = "";
    uint32_t whole = 99;
    int32_t got = backend->read_file(backend->user, path, offset, text, size, &whole);
    if (got < 0)
        SYS_Report("%s %s\n", path, got == SCN_ERR_NOT_FOUND ? "not found" : "unreadable");
    else
        SYS_Report("%s %d of %d [%s]\n", path, (int)got, (int)whole, text);
}

static struct run {
    uint32_t wanted, updates, pictures, unplugged;
    uint32_t drawn_after, uneven; /* Pictures with no update or with several. */
    uint64_t first_tick, last_tick;
} run;

static void count_update(scn_manager *m, void *data) {
    (void)data;
    run.last_tick = gettime();
    if (!run.updates) run.first_tick = run.last_tick;
    if (run.updates > 10 && !scn_input_connected(m, 3)) run.unplugged++;
    if (++run.updates == run.wanted) scn_quit(m);
}

static void count_picture(scn_manager *m, void *data) {
    (void)m;
    (void)data;
    run.pictures++;
    run.uneven += run.updates != run.drawn_after + 1;
    run.drawn_after = run.updates;
}

static void run_for(uint32_t seconds, const scn_backend *table) {
    static const scn_scene_type type = {
        .struct_size = sizeof type, .name = "Count", .update = count_update, .draw = count_picture};
    scn_manager *m = scn_manager_create(NULL);
    run = (struct run){.wanted = seconds * 60 + 1};
    scn_backend_set(m, table);
    scn_log(m, "100%s text");
    scn_scene_register(m, 0, &type);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    scn_result result = scn_run(m);
    SYS_Report("run %d %d %d %d %d\n", (int)result, (int)diff_usec(run.first_tick, run.last_tick),
               (int)run.pictures, (int)run.unplugged, (int)run.uneven);
    scn_manager_destroy(m);
}

/* What a game's own drawing could leave behind. */
static void spoil_gx_state(void) {
    GX_SetCullMode(GX_CULL_ALL);
    GX_SetScissor(0, 0, 8, 8);
    GX_SetNumTevStages(2);
    GX_SetColorUpdate(GX_FALSE);
    GX_SetBlendMode(GX_BM_SUBTRACT, GX_BL_ONE, GX_BL_ONE, GX_LO_CLEAR);
}

static void show_picture(uint32_t seed, uint8_t brightness) {
    draw_random_picture(backend, seed);
    backend->set_brightness(backend->picture_user, brightness);
    spoil_gx_state();
    probe_next_picture();
    backend->end_picture(backend->user);
    probe_log_pixels(scn_headless_pixels(headless), SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT);
}

static bool quit_pressed;

/* No pipe of Dolphin's reaches these two buttons. */
static void press_quit_button(void) {
    quit_pressed = true;
#ifdef HW_RVL
    SYS_DoPowerCB(); /* What libogc does for a remote's power button. */
#else
    *(volatile uint32_t *)0xCC003000 = 0x10000; /* Dolphin then reports reset as held. */
#endif
}

/* One slow update, which lasts until the fourth pad has Start down. It watches that pad in the
 * hardware, and answers each change once the other controllers have had time to report. */
static void stall(void) {
#ifdef HW_RVL
    const volatile uint32_t *answer = (uint32_t *)0xCD006428;
#else
    const volatile uint32_t *answer = (uint32_t *)0xCC006428;
#endif
    for (uint32_t held = UINT32_MAX; held != PAD_BUTTON_START;) {
        uint32_t now = answer[0] >> 16 & (PAD_BUTTON_START | PAD_BUTTON_A);
        (void)answer[1];
        backend->end_picture(backend->user); /* This keeps Dolphin from racing ahead. */
        for (int i = 0; i < 2; i++) VIDEO_WaitVSync();
        if (now != held) SYS_Report("stalled\n");
        held = now;
    }
}

/* Logs each change of a controller, until the backend quits. */
static void echo_pads(void) {
    static scn_pad last[SCN_MAX_PORTS];
    while (backend->wait_frame(backend->user)) {
        for (uint8_t port = 0; port < SCN_MAX_PORTS; port++) {
            scn_pad pad = {0};
            backend->read_pad(backend->user, port, &pad);
            if (!memcmp(&pad, &last[port], sizeof pad)) continue;
            last[port] = pad;
            SYS_Report("port %d: %d %03x %d %d %d %d %d %d\n", port, pad.connected, pad.buttons,
                       pad.axes[0], pad.axes[1], pad.axes[2], pad.axes[3], pad.axes[4],
                       pad.axes[5]);
            if (port == 3 && pad.buttons == (SCN_BUTTON_X | SCN_BUTTON_Y)) press_quit_button();
            if (port == 3 && pad.buttons == SCN_BUTTON_B) stall();
        }
    }
}

int main(void) {
    scn_ogc *ogc = try_configs();
    backend = scn_ogc_backend(ogc);
    headless = scn_ogc_headless(ogc);
    try_file("a/digits", 0, 0);
    try_file("a/digits", 2, 3);
    try_file("a/digits", 8, UINT32_MAX);
    try_file("a/digits", 11, 1);
    try_file("a/empty", 0, 1);
    try_file("a/other", 0, 1);
    try_file("A/DIGITS", 0, 1);
    try_file("A/EMPTY", 0, 1);
    scn_backend unseen = *backend;
    unseen.end_picture = NULL; /* Dolphin's software renderer is slow. */
    run_for(1, backend);
    run_for(20, &unseen);
    probe_next_picture();
    backend->end_picture(backend->user);
    show_picture(7, 255);
    show_picture(2, 255);
    show_picture(4, 100);
    while (!quit_pressed) {
        echo_pads();
        SYS_Report("run ended\n");
    }
    scn_ogc_destroy(ogc);
    SYS_Report("quit\n");
    return 0;
}
