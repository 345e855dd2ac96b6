/* The browser's host of the example games. It takes the place of common/host.c, so a game's desktop
 * main file serves here too. page.html calls the exported functions. */
#include "history.h"

#include <scene/backend/headless.h>
#include <stdlib.h>

#define FOR_PAGE(name) __attribute__((export_name(#name)))
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))

FROM_PAGE(log) void page_log(void *user, const char *line);
FROM_PAGE(introduce) void page_introduce(const char *name, const char *keys);

/* Each of the first three returns 0 once the game has failed or ended. */
FOR_PAGE(start) int web_start(void);
FOR_PAGE(update) int web_update(void);
FOR_PAGE(draw) const uint32_t *web_draw(void);
FOR_PAGE(press) void web_press(uint16_t buttons);

int main(int argc, char **argv);

static host_game game;
static scn_headless *headless;
static scn_manager *m;
static scn_bool rewinding;

static int succeeded(scn_result result) {
    if (result != SCN_OK) page_log(NULL, scn_last_message(m));
    return result == SCN_OK;
}

int host_main(int argc, char **argv, const host_game *given) {
    (void)argc, (void)argv;
    game = *given;
    page_introduce(game.name, game.keys);

    const scn_headless_config platform = {.struct_size = sizeof platform, .log = page_log};
    headless = scn_headless_create(&platform);
    scn_config config = {.struct_size = sizeof config, .user = game.state};
    if (!SCN_SMALL && game.block_size) {
        config.block_size = (scn_size)game.block_size;
        config.block = malloc(config.block_size);
    }
    m = scn_manager_create(&config);
    if (!headless || !m) return EXIT_FAILURE;

    scn_result result = scn_backend_set(m, scn_headless_backend(headless));
    if (result == SCN_OK) result = scn_observer_set(m, demo_observe, NULL);
    if (result == SCN_OK) result = game.start(m);
    return succeeded(result) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int web_start(void) { return main(0, NULL) == EXIT_SUCCESS; }

int web_update(void) {
    if (rewinding) return succeeded(history_go_back(m, &game));
    history_save(m, &game);
    return succeeded(scn_update(m)) && !scn_quitting(m) && scn_scene_count(m) != 0;
}

const uint32_t *web_draw(void) {
    return succeeded(scn_draw(m)) ? scn_headless_pixels(headless) : NULL;
}

void web_press(uint16_t buttons) {
    const scn_pad pad = {.connected = 1, .buttons = buttons};
    rewinding = game.block_size && (buttons & SCN_BUTTON_L);
    /* Presses wait for an update, and a rewind has none. */
    scn_headless_set_pad(headless, 0, rewinding ? &(scn_pad){.connected = 1} : &pad);
}
