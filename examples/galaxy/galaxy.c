#include "galaxy.h"

#include <stdio.h>

scn_result galaxy_start(scn_manager *m) {
    SCENES(SCN_X_REGISTER_SCENE)
    OBJECTS(SCN_X_REGISTER_OBJ)
    SUBSYSTEMS(REGISTER_SUBSYSTEM)
    if (scn_last_error(m)) return scn_last_error(m);
    return scn_scene_set(m, scn_scene_create_named(m, "LogoScene", NULL, 0));
}

void galaxy_record(scn_manager *m, const struct playing_result *result) {
    struct galaxy *galaxy = scn_user(m);
    struct playing_result *best = &galaxy->best[result->scenario - 1];
    char line[96];
    snprintf(line, sizeof line, "result scenario %d: stars %d, coins %d, frames %d",
             result->scenario, result->stars, result->coins, result->frames);
    scn_log(m, line);
    galaxy->tries++;
    galaxy->last = *result;
    if (!result->stars) return;
    if (!best->stars) *best = *result;
    if (result->coins > best->coins) best->coins = result->coins;
    if (result->frames < best->frames) best->frames = result->frames;
}

int galaxy_stars(const struct galaxy *galaxy) {
    int stars = 0;
    for (int i = 0; i < MAX_SCENARIOS; i++) stars += galaxy->best[i].stars;
    return stars;
}

void galaxy_go(scn_manager *m, const char *scene, const void *initial, scn_size size) {
    scn_scene next = scn_scene_create_named(m, scene, initial, size);
    galaxy_require(m, scn_scene_set_deferred(m, next) == SCN_OK);
}

void galaxy_require(scn_manager *m, bool ok) {
    if (!ok) scn_fail(m, scn_last_error(m), scn_last_message(m));
}
