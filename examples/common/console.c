#include "console.h"

#include "demo.h"

static scn_result play(scn_manager *m, scn_ogc *ogc, const console_game *game) {
    scn_result result = scn_backend_set(m, scn_ogc_backend(ogc));
    if (!result) result = scn_observer_set(m, demo_observe, NULL); /* Logs the scenes. */
    if (!result) result = game->start(m);
    if (!result) result = scn_run(m);
    scn_log(m, result ? scn_last_message(m) : "goodbye");
    return result;
}

int console_main(const console_game *game) {
    const scn_ogc_config platform = {
        .struct_size = sizeof platform, .files = game->files, .file_count = game->file_count};
    const scn_config config = {.struct_size = sizeof config, .user = game->state};
    scn_ogc *ogc = scn_ogc_create(&platform);
    scn_manager *m = scn_manager_create(&config);
    int failed = !ogc || !m || play(m, ogc, game) != SCN_OK;
    scn_manager_destroy(m);
    scn_ogc_destroy(ogc);
    return failed;
}
