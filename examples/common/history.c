#include "history.h"

#include <stdlib.h>
#include <string.h>

#define HISTORY_LENGTH (30 * 60)

typedef struct moment {
    scn_size snapshot_size;
    char bytes[]; /* The snapshot, then the game's state. */
} moment;

static moment *ring[HISTORY_LENGTH];

void history_clear(void) {
    for (int i = 0; i < HISTORY_LENGTH; i++) free(ring[i]);
    memset(ring, 0, sizeof ring);
}

#if SCN_SMALL
void history_save(scn_manager *m, const host_game *game) { (void)m, (void)game; }

scn_result history_go_back(scn_manager *m, const host_game *game) {
    (void)m, (void)game;
    return SCN_OK;
}
#else
static int newest;

void history_save(scn_manager *m, const host_game *game) {
    if (!game->block_size) return;
    scn_size size = scn_snapshot_size(m);
    moment *now = malloc(sizeof *now + size + game->state_size);
    if (!now || scn_snapshot_save(m, now->bytes, size) != SCN_OK) {
        free(now); /* Rewind will only skip this moment. */
        return;
    }
    now->snapshot_size = size;
    if (game->state_size) memcpy(now->bytes + size, game->state, game->state_size);
    newest = (newest + 1) % HISTORY_LENGTH;
    free(ring[newest]);
    ring[newest] = now;
}

scn_result history_go_back(scn_manager *m, const host_game *game) {
    moment *then = ring[newest];
    if (!then) return SCN_OK;
    scn_result result = scn_snapshot_restore(m, then->bytes, then->snapshot_size);
    if (game->state_size) memcpy(game->state, then->bytes + then->snapshot_size, game->state_size);
    free(then);
    ring[newest] = NULL;
    newest = (newest + HISTORY_LENGTH - 1) % HISTORY_LENGTH;
    return result;
}
#endif
