/* Rollback, for input that arrives late. docs/recipes.md explains it. */
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_DUEL };
enum { BLOCK_SIZE = 64 * 1024, HISTORY = 8 };

static char block[BLOCK_SIZE];
static char snapshots[HISTORY][BLOCK_SIZE]; /* Each is from before the update of its frame. */
static uint16_t local_buttons[HISTORY];     /* Those of the update of that frame. */
static uint16_t remote_buttons;             /* The last that arrived, which is also the guess. */

static scn_result step(scn_manager *m) {
    scn_result result = scn_snapshot_save(m, snapshots[(scn_frame(m) + 1) % HISTORY], BLOCK_SIZE);
    return result == SCN_OK ? scn_update(m) : result;
}

static scn_result play_a_frame(scn_manager *m, uint16_t buttons) {
    local_buttons[(scn_frame(m) + 1) % HISTORY] = buttons;
    return step(m);
}

/* News has come that the other player's buttons changed in an earlier frame. */
static scn_result correct(scn_manager *m, scn_frames since, uint16_t buttons) {
    const scn_frames now = scn_frame(m);
    if (now - since >= HISTORY) return scn_fail(m, SCN_ERR_HOST, "the news is too late");
    remote_buttons = buttons;
    scn_result result = scn_snapshot_restore(m, snapshots[since % HISTORY], BLOCK_SIZE);
    while (result == SCN_OK && scn_frame(m) != now) result = step(m);
    return result;
}

struct duel {
    int hero_x, rival_x;
};

static void duel_update(scn_manager *m, void *data) {
    struct duel *duel = data;
    if (local_buttons[scn_frame(m) % HISTORY] & SCN_BUTTON_RIGHT) duel->hero_x++;
    if (remote_buttons & SCN_BUTTON_RIGHT) duel->rival_x++;
}

static const scn_scene_type duel_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(struct duel),
    .update = duel_update,
};

static void report(scn_manager *m) {
    const struct duel *duel = scn_data(m, scn_scene_current(m));
    if (duel)
        printf("frame %d: hero %d, rival %d\n", (int)scn_frame(m), duel->hero_x, duel->rival_x);
}

int main(void) {
    scn_config config = {.struct_size = sizeof config, .block = block, .block_size = sizeof block};
    scn_manager *m = scn_manager_create(&config);
    scn_scene_register(m, SCENE_DUEL, &duel_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_DUEL, NULL, 0));
    for (int frame = 0; frame != 20; frame++) play_a_frame(m, frame < 18 ? SCN_BUTTON_RIGHT : 0);
    report(m);
    correct(m, 16, SCN_BUTTON_RIGHT);
    report(m);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
