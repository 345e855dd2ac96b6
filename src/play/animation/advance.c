/* Taking a scene's animations one update on. sm83/animation.s has the Game Boy's. */
#include "animation.h"

static void show_next_step(MANAGER_ node_ref n) {
    struct player *player = PLAYER(n);
    const scn_animation_step *step = player->next;
    if (!step) return;
    player->next = NULL;
    if (!PEEK(&step->updates, player->bank)) {
        if (PEEK(&step->frame, player->bank) != SCN_ANIMATION_LOOP) return;
        step = player->first;
    }
    LOOK(n)->frame = PEEK(&step->frame, player->bank);
    TIME_LEFT(n) = PEEK(&step->updates, player->bank);
    player->next = step + 1;
}

void scn__animations_run(MANAGER_ node_ref scene) {
    FOR_EACH_AUTOMATIC(n, scene) {
        if ((LOOK(n)->style & LOOK_PLAYS) && !--TIME_LEFT(n)) show_next_step(M_ n);
    }
}
