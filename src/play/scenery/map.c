/* Maps, windows and the cells that override them. */
#include "scenery.h"

/* Takes in the one that lies just past the last. */
static void chain_override(MANAGER_ struct override *override) {
    scn_count *chain = &OVERRIDE_CHAIN(override->column, override->row);
    override->next = *chain;
    *chain = ++PLAY.override_count;
}

#if !SCN_SMALL
static void copy_override(struct override *to, const struct override *from) {
    scn_count head = to->head;
    *to = *from;
    to->head = head;
}

static scn_count *link_to_override(scn_manager *m, const struct override *override) {
    scn_count *link = &OVERRIDE_CHAIN(override->column, override->row);
    while (&PLAY.overrides[*link - 1] != override) link = &PLAY.overrides[*link - 1].next;
    return link;
}

/* The last one takes its place. Painting the whole layer again is cheap on this profile. */
static void remove_override(scn_manager *m, struct override *override) {
    const struct override *last = &PLAY.overrides[--PLAY.override_count];
    uint8_t which = override->layer_id & 1;
    if (override->layer_id == PLAY.shown_id[which]) PLAY.changed |= (uint8_t)(CHANGED_MAP << which);
    *link_to_override(m, override) = override->next;
    if (override == last) return;
    *link_to_override(m, last) = (scn_count)(override - PLAY.overrides) + 1;
    copy_override(override, last);
}
#endif

/* The spent ones go too. */
void scn__overrides_drop(MANAGER_ scn_count layer_id) {
    scn_count count = PLAY.override_count;
    if (!count) return;
    PLAY.override_count = 0;
#if SCN_SMALL
    scn__bytes_zero(PLAY.override_chains, sizeof PLAY.override_chains);
#else
    for (uint32_t i = 0; i != PLAY.override_capacity; ++i) PLAY.overrides[i].head = 0;
#endif
    for (struct override *override = PLAY.overrides, *kept = override; count; --count, ++override) {
        if (override->layer_id == layer_id) continue;
#if SCN_SMALL
        if (override->spent) {
            if (override->unpainted)
                PLAY.changed |= (uint8_t)(CHANGED_MAP << (override->layer_id & 1));
            continue;
        }
        if (kept != override) *kept = *override;
#else
        copy_override(kept, override);
#endif
        chain_override(M_ kept++);
    }
}

#if SCN_SMALL
static
#endif
    struct override *
    scn__override_add(MANAGER_ const struct layer *layer, scn_count column, scn_count row) {
#if SCN_SMALL
    if (PLAY.override_count == SCN_MAX_OVERRIDES) scn__overrides_drop(M_ 0);
#endif
    if (PLAY.override_count == SCN_MAX_OVERRIDES) {
        FAIL(SCN_ERR_FULL, "%u cells are overridden already", (unsigned)SCN_MAX_OVERRIDES);
        return NULL;
    }
#if !SCN_SMALL
    if (PLAY.override_count == PLAY.override_capacity) {
        void *grown = scn__heap_grow(m, PLAY.overrides, &PLAY.override_capacity,
                                     PLAY.override_count + 1, sizeof *PLAY.overrides);
        if (!grown) return NULL;
        PLAY.overrides = grown;
        scn__overrides_drop(m, 0); /* which spreads them over the new chains */
    }
#endif
    struct override *override = &PLAY.overrides[PLAY.override_count];
    override->layer_id = layer->id;
    override->column = column;
    override->row = row;
    chain_override(M_ override);
    return override;
}

/* The current scene's map or window, if it has that cell. */
static const struct layer *layer_with_cell(MANAGER_ uint8_t which, uint8_t need, scn_count column,
                                           scn_count row) {
    node_ref scene = scn__scene_find(M_ need);
    if (!scene) return NULL;
    const struct layer *layer = SCENERY(scene) ? SCENERY(scene)->layers : NULL;
    if (layer && which) ++layer;
    if (layer && column < layer->size[0] && row < layer->size[1]) return layer;
    FAIL(SCN_ERR_INVALID, "the cell (%u, %u) is outside the scene's %s", (unsigned)column,
         (unsigned)row, which ? "window" : "map");
    return NULL;
}

static scn_result override_cell(MANAGER_ uint8_t which, scn_count column, scn_count row,
                                uint8_t tile, uint8_t attributes) {
    const struct layer *layer = layer_with_cell(M_ which, FOR_CHANGE, column, row);
    if (!layer) return LAST_ERROR;
    struct override *override = (struct override *)scn__override_find(M_ layer, column, row);
    if (override && override->tile == tile && override->attributes == attributes) return SCN_OK;
    scn_size index = CELL_INDEX(layer, column, row);
    scn_bool spent =
        tile == PEEK(layer->cells + index, layer->bank) &&
        attributes == (layer->attributes ? PEEK(layer->attributes + index, layer->bank) : 0);
    if (!override && spent) return SCN_OK;
#if !SCN_SMALL
    if (spent) {
        remove_override(m, override);
        return SCN_OK;
    }
#endif
    if (!override) override = scn__override_add(M_ layer, column, row);
    if (!override) return LAST_ERROR;
    override->tile = tile;
    override->attributes = attributes;
    override->unpainted = 1;
#if SCN_SMALL
    override->spent = spent;
#endif
#ifdef __SDCC
    if (which == SCN_LAYER_MAP) scn__footings_forget_near(column);
#endif
    PLAY.changed |= CHANGED_CELLS;
    return SCN_OK;
}

scn_result scn_map_set_tile(scn_manager *m, scn_count column, scn_count row, uint8_t tile,
                            uint8_t attributes) {
    return override_cell(M_ SCN_LAYER_MAP, column, row, tile, attributes);
}

scn_result scn_window_set_tile(scn_manager *m, scn_count column, scn_count row, uint8_t tile,
                               uint8_t attributes) {
    return override_cell(M_ SCN_LAYER_WINDOW, column, row, tile, attributes);
}

#ifndef __SDCC /* sm83/tile.s has the Game Boy's */
int16_t scn_map_tile(scn_manager *m, scn_count column, scn_count row) {
    const struct layer *map = layer_with_cell(M_ SCN_LAYER_MAP, 0, column, row);
    if (!map) return (int16_t)LAST_ERROR;
    const struct override *override = scn__override_find(M_ map, column, row);
    return override ? override->tile : PEEK(map->cells + CELL_INDEX(map, column, row), map->bank);
}
#endif

static scn_result set_layer(MANAGER_ uint8_t which, const scn_map *given, uint8_t bank) {
    scn_map map;
    scn__bytes_zero(&map, sizeof map);
    if (!bank) bank = CALLER_BANK;
    if (given && scn__map_read(M_ & map, given, bank)) return LAST_ERROR;
    struct scenery *scenery = scn__scenery_open(M);
    if (!scenery) return LAST_ERROR;
    struct layer *layer = &scenery->layers[which];
    scn_bool given_again = IS_LOADING && layer->id;
    if (layer->id && !given_again) scn__overrides_drop(M_ layer->id);
    layer->id = (scn_count)(LINK(scn__scene_now(M)) << 1 | which);
    if (PLAY.layer_set) PLAY.layer_set(M_ layer->id);
    layer->size[0] = (scn_count)map.width;
    layer->size[1] = (scn_count)map.height;
    layer->cells = map.cells;
    layer->attributes = map.attributes;
    layer->bank = map.bank ? map.bank : bank;
    layer->solid = map.solid;
    layer->solid_count = map.solid_count;
    layer->terrain = map.terrain;
    layer->solid_bank = bank;
#if SCN_SMALL
    PLAY.walls_scene = 0;
    if (which == SCN_LAYER_MAP) scn__bytes_zero(PLAY.footing, sizeof PLAY.footing);
#endif
    if (which == SCN_LAYER_MAP)
        scn__camera_fit(M_ scenery);
    else if (!given_again)
        scenery->window_hidden = 0;
    PLAY.changed |= CHANGED_OWNERS;
    if (PLAY.shown[which] == scenery) PLAY.changed |= (uint8_t)(CHANGED_MAP << which);
    return SCN_OK;
}

scn_result scn_map_set(scn_manager *m, const scn_map *map, uint8_t bank) {
    return set_layer(M_ SCN_LAYER_MAP, map, bank);
}

scn_result scn_window_set(scn_manager *m, const scn_map *map, uint8_t bank) {
    return set_layer(M_ SCN_LAYER_WINDOW, map, bank);
}

scn_result scn_window_place(scn_manager *m, uint8_t x, uint8_t y) {
    struct scenery *scenery = scn__scenery_open(M);
    if (!scenery) return LAST_ERROR;
    scenery->window_at[0] = x;
    scenery->window_at[1] = y;
    PLAY.changed |= CHANGED_WINDOW_PLACE;
    return SCN_OK;
}

scn_result scn_window_show(scn_manager *m, scn_bool shown) {
    struct scenery *scenery = scn__scenery_open(M);
    if (!scenery) return LAST_ERROR;
    scenery->window_hidden = !shown;
    PLAY.changed |= CHANGED_WINDOW_PLACE;
    return SCN_OK;
}
