/* What tile animations do in each update and each picture. */
#include "decor.h"

void scn__tiles_step(MANAGER_ node_link scene) {
    for (struct moving_tiles *item = TILES.items; item != TILES.items + TILES.count; ++item) {
        if (item->scene != scene || !item->wait || --item->wait) continue;
        const scn_animation_step *step = item->step + 1;
        if (!step->updates && step->frame != SCN_ANIMATION_LOOP) continue;
        item->step = step->updates ? step : item->animation->steps;
        item->wait = item->step->updates;
        item->state |= TILES_UNSHOWN;
        DECOR.unshown |= PART_BIT(PART_TILES);
    }
}

void scn__tiles_upload(MANAGER) {
    for (struct moving_tiles *item = TILES.items; item != TILES.items + TILES.count; ++item) {
        const scn_tile_animation *animation = item->animation;
        if (item->state != TILES_UNSHOWN) continue;
        item->state = 0;
        if (!SCREEN.load_tiles) continue;
        SCREEN.load_tiles(
            SCREEN.picture_user, SCN_LAYER_MAP, animation->first_tile, animation->tile_count,
            animation->tiles + (size_t)item->step->frame * animation->tile_count * 16, item->bank);
    }
}
