/* Starting an animation, and asking whether it has ended. */
#include "animation.h"

#if SCN_SMALL
struct player scn__players[SCN_MAX_OBJECTS];
uint8_t scn__times_left[FIRST_EVENT];
#else
scn_bool scn__same_steps(const scn_animation_step *a, const scn_animation_step *b) {
    for (; a != b && a->frame == b->frame && a->updates == b->updates; ++a, ++b)
        if (!a->updates) return 1;
    return a == b;
}

/* So that an animation which a load has copied goes on when the game plays it again. */
static void leave_copy(struct player *player, const scn_animation_step *steps) {
    if (player->is_copy && scn__same_steps(player->first, steps)) {
        if (player->next) player->next = steps + (player->next - player->first);
        player->first = steps;
    }
    player->is_copy = 0;
}
#endif

scn_result scn_sprite_play(scn_manager *m, scn_obj obj, uint8_t slot,
                           const scn_animation_step *steps, uint8_t bank, uint8_t attributes) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    struct look *look = LOOK(n);
    if (!steps) {
        look->style &= (uint8_t)~LOOK_PLAYS;
        return SCN_OK;
    }
    if (!bank || !SCN_SMALL) bank = CALLER_BANK;
    uint8_t frame = PEEK(&steps->frame, bank), updates = PEEK(&steps->updates, bank);
    if (!updates) return FAIL(SCN_ERR_INVALID, "the animation has no step before its end");
    if (slot >= SCN_MAX_TILESETS || frame >= PLAY.sheets[slot].frame_count)
        return FAIL(SCN_ERR_INVALID, "slot %u has no frame %u", (unsigned)slot, (unsigned)frame);
    if (!PLAYER_RESERVE(n)) return LAST_ERROR;
    struct player *player = PLAYER(n);
#if !SCN_SMALL
    if (!(look->style & LOOK_PLAYS)) player->is_copy = 0;
    leave_copy(player, steps);
#endif
    if (!(look->style & LOOK_PLAYS) || player->first != steps || player->bank != bank) {
        player->first = steps;
        player->next = steps + 1;
        player->bank = bank;
        look->frame = frame;
        TIME_LEFT(n) = (uint8_t)(updates + 1);
    }
    look->style = (uint8_t)(slot | LOOK_SHOWN | LOOK_PLAYS);
    look->attributes = attributes;
    scn__automatic_attach(M_ n);
    LATE_ATTACH();
    LATE.animate = scn__animations_run;
    return SCN_OK;
}

scn_bool scn_sprite_ended(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, 0);
    if (!n || !(LOOK(n)->style & LOOK_PLAYS)) return 0;
    const struct player *player = PLAYER(n);
    return !player->next || (TIME_LEFT(n) == 1 && !PEEK(&player->next->updates, player->bank) &&
                             PEEK(&player->next->frame, player->bank) != SCN_ANIMATION_LOOP);
}
