/* Which tile animations are shown, and giving their tiles back to the tilesets. */
#include "decor.h"

struct span_of_tiles {
    uint16_t first, count;
};

static void read_span(struct span_of_tiles *span, const struct moving_tiles *item) {
    scn_bank_copy(NULL, span, &item->animation->first_tile, sizeof *span, item->bank);
}

static scn_bool shares_tiles(const struct span_of_tiles *span, scn_size first, scn_size count) {
    return count && first < (scn_size)(span->first + span->count) && span->first < first + count;
}

static void give_tiles_back(MANAGER_ const struct moving_tiles *item) {
    struct span_of_tiles span;
    read_span(&span, item);
    PLAY.stale_areas |= span.first & 128 ? AREA_SHARED_TILES : AREA_MAP_TILES;
}

static scn_bool is_covered(MANAGER_ const struct moving_tiles *item) {
    struct span_of_tiles span, other_span;
    scn_count height = scn__decor_height(M_ item->scene);
    read_span(&span, item);
    for (scn_count i = 0; i != PLAY.load_count; ++i) {
        const scn_tileset *tileset = &PLAY.loads[i].tileset;
        if (scn__decor_height(M_ PLAY.loads[i].scene) > height &&
            (!tileset->kind || (span.first & 128)) &&
            shares_tiles(&span, tileset->first_tile, tileset->tile_count))
            return 1;
    }
    for (const struct moving_tiles *other = TILES.items + TILES.count; other != TILES.items;) {
        --other;
        if (other->scene == item->scene ? other <= item
                                        : scn__decor_height(M_ other->scene) < height)
            continue;
        read_span(&other_span, other);
        if (shares_tiles(&span, other_span.first, other_span.count)) return 1;
    }
    return 0;
}

static void choose_animations(MANAGER) {
    for (struct moving_tiles *item = TILES.items; item != TILES.items + TILES.count; ++item) {
        uint8_t state = is_covered(M_ item) ? TILES_COVERED : TILES_UNSHOWN;
        if (state & ~item->state & TILES_COVERED) give_tiles_back(M_ item);
        item->state = state;
    }
    if (PLAY.stale_areas) scn__tilesets_upload(M);
}

static void drop_animations(MANAGER_ node_link scene) {
    struct moving_tiles *kept = TILES.items;
    scn_count left = TILES.count;
    for (const struct moving_tiles *item = kept; left; --left, ++item) {
        if (item->scene == scene) {
            give_tiles_back(M_ item);
            PLAY.changed |= CHANGED_TILESETS;
            --TILES.count;
            continue;
        }
        if (kept != item) *kept = *item;
        ++kept;
    }
    if (!TILES.count) DECOR.stepping &= (uint8_t)~PART_BIT(PART_TILES);
}

void scn__tiles_part(MANAGER_ uint8_t event, scn_count which) {
    if (event == DECOR_STEP) scn__tiles_step(M_ which);
    if (event == DECOR_SCENE_END) drop_animations(M_ which);
    if (event != DECOR_SHOW) return;
    if (DECOR.changed & CHANGED_TILESETS) choose_animations(M);
    scn__tiles_upload(M);
}
