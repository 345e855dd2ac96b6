/* Starting a scene's tile animations. */
#include "decor.h"

#if SCN_SMALL
struct tiles scn__tiles;
#endif

static scn_bool can_play(const scn_tile_animation *from, uint8_t bank) {
    scn_tile_animation animation;
    scn_bank_copy(NULL, &animation, from, sizeof animation, bank);
    return animation.steps && animation.tiles && PEEK(&animation.steps->updates, bank) &&
           animation.first_tile < 512 && animation.tile_count &&
           animation.tile_count <= 128 - animation.first_tile % 128;
}

scn_result scn_tileset_animate(scn_manager *m, const scn_tile_animation *animations,
                               scn_count count, uint8_t bank) {
    if (!bank) bank = CALLER_BANK;
    node_ref n = scn__scene_find(M_ FOR_CHANGE);
    LINK_BACKEND(tiles);
    if (!n || !scn__play_attach(M) || !ATTACH_PART(PART_TILES, scn__tiles_part, TILES))
        return LAST_ERROR;
    scn_count room = SCN_MAX_TILE_ANIMATIONS;
    for (scn_count i = 0; i != TILES.count; ++i)
        if (TILES.items[i].scene != LINK(n)) --room;
    if (count > room)
        return FAIL(SCN_ERR_FULL, "there can be %u tile animations",
                    (unsigned)SCN_MAX_TILE_ANIMATIONS);
    for (scn_count i = 0; i != count; ++i)
        if (!animations || !can_play(animations + i, bank))
            return FAIL(SCN_ERR_INVALID,
                        "tile animation %u lacks steps or tiles, or leaves its block", (unsigned)i);
    scn__tiles_part(M_ DECOR_SCENE_END, LINK(n));
    for (; count; --count, ++animations) {
        struct moving_tiles *item = &TILES.items[TILES.count++];
        item->scene = LINK(n);
        item->state = 0;
        item->bank = bank;
        item->animation = animations;
        scn_bank_copy(NULL, (void *)&item->step, &animations->steps, sizeof(void *), bank);
        item->wait = PEEK(&item->step->updates, bank);
        DECOR.stepping |= PART_BIT(PART_TILES);
        PLAY.changed |= CHANGED_TILESETS;
    }
    return SCN_OK;
}
