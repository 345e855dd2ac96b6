/* The tilesets that are loaded, oldest first. Uploading them in that order gives video memory. */
#include "sprite.h"

static uint8_t areas_of(const scn_tileset *tileset) {
    uint8_t areas = 0;
    if (tileset->palette_count) areas = tileset->kind ? AREA_SPRITE_PALETTES : AREA_MAP_PALETTES;
    if (!tileset->tile_count) return areas;
    uint8_t last = (uint8_t)((tileset->first_tile + tileset->tile_count - 1) / 64);
    for (uint8_t block = (uint8_t)(tileset->first_tile / 64); block <= last; ++block)
        areas |= (uint8_t)((!tileset->kind && !(block & 2) ? AREA_TILE_0 : 1) << (block & 3));
    return areas;
}

static uint8_t widen_reach(uint8_t reach, scn_coord start, uint8_t size) {
    scn_coord furthest = (scn_coord)(-start > start + size ? -start : start + size);
    return furthest > 255 ? 255 : furthest > reach ? (uint8_t)furthest : reach;
}

/* False if a frame is NULL, or has no end in sight. */
static scn_bool measure_frames(struct load *load) {
    const scn_tileset *tileset = &load->tileset;
    uint8_t height = tileset->kind == SCN_TILESET_TALL_SPRITES ? 16 : 8;
    load->reach = load->most_parts = 0;
    for (uint8_t frame = 0; frame != tileset->frame_count; ++frame) {
        const uint8_t *part = scn__sprite_frame(tileset->frames, frame, tileset->bank);
        scn_coord x = 0, y = 0;
        uint8_t count = 0;
        if (!part) return 0;
        for (int8_t dy; (dy = (int8_t)PEEK(part, tileset->bank)) != SCN_PART_END;
             part += sizeof(scn_sprite_part)) {
            if (!++count) return 0;
            y = (scn_coord)(y + dy);
            x = (scn_coord)(x + (int8_t)PEEK(part + 1, tileset->bank));
            load->reach = widen_reach(widen_reach(load->reach, x, 8), y, height);
        }
        if (count > load->most_parts) load->most_parts = count;
    }
    return 1;
}

static scn_result check_tileset(MANAGER_ const scn_tileset *tileset) {
    for (size_t i = 0; i != sizeof tileset->reserved; ++i)
        if (tileset->reserved[i])
            return FAIL(SCN_ERR_UNSUPPORTED, "the tileset's reserved field is not 0");
    if (tileset->kind > SCN_TILESET_TALL_SPRITES || (!tileset->kind && tileset->frame_count))
        return FAIL(SCN_ERR_INVALID, "the tileset's kind is unknown, or has no frames");
    if (tileset->first_tile > 512 || tileset->tile_count > 512 - tileset->first_tile ||
        tileset->first_palette + tileset->palette_count > 8 || tileset->frame_count > 255)
        return FAIL(SCN_ERR_INVALID, "the tileset goes past 512 tiles, 8 palettes or 255 frames");
    if ((tileset->tile_count && !tileset->tiles) ||
        (tileset->palette_count && !tileset->palettes) ||
        (tileset->frame_count && !tileset->frames))
        return FAIL(SCN_ERR_INVALID, "the tileset has a count for an array that is NULL");
    if (tileset->kind == SCN_TILESET_TALL_SPRITES && (tileset->first_tile & 1))
        return FAIL(SCN_ERR_INVALID, "tall sprites must start at an even tile");
    return SCN_OK;
}

static void fill_slot(MANAGER_ const struct load *load) {
    const scn_tileset *tileset = &load->tileset;
    struct sheet *sheet = &PLAY.sheets[load->slot];
    sheet->frame_count = (uint8_t)tileset->frame_count;
    sheet->reach = load->reach;
    sheet->most_parts = load->most_parts;
    sheet->bank = tileset->bank;
    sheet->frames = tileset->frames;
    sheet->first_tile = (uint8_t)tileset->first_tile;
    sheet->first_attributes = tileset->first_palette;
    if (tileset->first_tile >= 256) sheet->first_attributes |= SCN_ATTR_HIGH_TILE;
    if (tileset->kind) PLAY.sprites.tall = tileset->kind == SCN_TILESET_TALL_SPRITES;
}

/* From the loads that stand now, so that one that has gone leaves no trace. */
static void fill_slots(MANAGER) {
    PLAY.changed |= CHANGED_TILESETS;
    PLAY.sprites.prepared = 0;
    scn__bytes_zero(PLAY.sheets, sizeof PLAY.sheets);
    for (scn_count i = 0; i != PLAY.load_count; ++i) fill_slot(M_ & PLAY.loads[i]);
}

static void remove_load(MANAGER_ scn_count index) {
    for (--PLAY.load_count; index != PLAY.load_count; ++index)
        PLAY.loads[index] = PLAY.loads[index + 1];
}

static scn_bool replaces_whole(const scn_tileset *now, const scn_tileset *before) {
    return !now->kind == !before->kind && now->first_tile == before->first_tile &&
           now->tile_count >= before->tile_count && now->first_palette == before->first_palette &&
           now->palette_count >= before->palette_count;
}

static scn_bool make_room_for_load(MANAGER_ const struct load *load) {
    for (scn_count i = 0; i != PLAY.load_count; ++i) {
        if (PLAY.loads[i].scene != load->scene || PLAY.loads[i].slot != load->slot) continue;
        if (!replaces_whole(&load->tileset, &PLAY.loads[i].tileset))
            PLAY.stale_areas |= PLAY.loads[i].areas;
        remove_load(M_ i);
        return 1;
    }
#if SCN_SMALL
    return PLAY.load_count != MAX_LOADS || !FAIL(SCN_ERR_FULL, "");
#else
    if (PLAY.load_count != PLAY.load_capacity) return 1;
    void *grown =
        scn__heap_grow(m, PLAY.loads, &PLAY.load_capacity, PLAY.load_count + 1, sizeof *load);
    if (grown) PLAY.loads = grown;
    return grown != NULL;
#endif
}

scn_result scn_tileset_load(scn_manager *m, uint8_t slot, const scn_tileset *tileset,
                            uint8_t bank) {
    struct load load;
    if (!bank) bank = CALLER_BANK;
    if (slot >= SCN_MAX_TILESETS)
        return FAIL(SCN_ERR_INVALID, "there is no slot %u", (unsigned)slot);
    if (!READ_STRUCT(scn_tileset, &load.tileset, tileset, bank) || check_tileset(M_ & load.tileset))
        return LAST_ERROR;
    if (!load.tileset.bank) load.tileset.bank = bank;
    if (!measure_frames(&load))
        return FAIL(SCN_ERR_INVALID, "a frame is NULL, or has no SCN_PART_END after 255 parts");
    if (!scn__play_attach(M)) return LAST_ERROR;
    node_ref scene = scn__scene_now(M);
    load.scene = scene ? LINK(scene) : 0;
    load.slot = slot;
    load.areas = areas_of(&load.tileset);
    load.uploaded = 0;
    if (!make_room_for_load(M_ & load)) return LAST_ERROR;
    PLAY.loads[PLAY.load_count++] = load;
    fill_slots(M);
    return SCN_OK;
}

void scn__tilesets_drop(MANAGER_ node_ref scene) {
    scn_count before = PLAY.load_count;
    for (scn_count i = before; i--;) {
        if (PLAY.loads[i].scene != LINK(scene)) continue;
        PLAY.stale_areas |= PLAY.loads[i].areas;
        remove_load(M_ i);
    }
    if (PLAY.load_count != before) fill_slots(M);
}
