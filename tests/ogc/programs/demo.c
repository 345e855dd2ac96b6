/* Stands in for examples/common/console.c, and plays the demo GAME_DEMO through a controller: it
 * logs the buttons that it wants, and waits until the backend reads them. */
#include "demo.h"
#include "console.h"
#include "probe.h"

/* Dolphin's software renderer is slow. */
enum { DRAW_INTERVAL = 20, PROBE_INTERVAL = 15 * DRAW_INTERVAL };

scn_bool GAME_DEMO(scn_manager *m, scn_pad *pad);

static void wait_for_buttons(const scn_backend *backend, uint16_t buttons) {
    static int held = -1;
    if (held == buttons) return;
    held = buttons;
    SYS_Report("hold %x\n", buttons);
    for (scn_pad pad = {0}; !pad.connected || pad.buttons != buttons;) {
        backend->wait_frame(backend->user);
        backend->read_pad(backend->user, 0, &pad);
    }
}

static scn_result play(scn_manager *m, const scn_backend *backend) {
    scn_result result = SCN_OK;
    for (int updates = 1; !result; updates++) {
        scn_pad wanted = {0};
        if (!GAME_DEMO(m, &wanted)) break;
        wait_for_buttons(backend, wanted.buttons);
        result = scn_update(m);
        if (updates % PROBE_INTERVAL == DRAW_INTERVAL) {
            SYS_Report("after %d\n", updates);
            probe_next_picture();
        }
        if (!result && updates % DRAW_INTERVAL == 0) result = scn_draw(m);
        backend->wait_frame(backend->user);
    }
    return result;
}

int console_main(const console_game *game) {
    const scn_ogc_config platform = {
        .struct_size = sizeof platform, .files = game->files, .file_count = game->file_count};
    const scn_config config = {.struct_size = sizeof config, .user = game->state};
    const scn_backend *backend = scn_ogc_backend(scn_ogc_create(&platform));
    scn_manager *m = scn_manager_create(&config);
    scn_backend_set(m, backend);
    scn_observer_set(m, demo_observe, NULL);
    SYS_Report("start\n");
    if (game->start(m) || play(m, backend)) scn_log(m, scn_last_message(m));
    demo_log_hash(m);
    return 0;
}
