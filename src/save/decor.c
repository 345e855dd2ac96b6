/* Text, the split screen, changed palettes and how far tile animations have come. These replace
 * whatever the loads have set, which may share their code with an `init`. */
#include "../play/decor/decor.h"
#include "save.h"

static void save_split(SAVING, node_ref scene) {
    uint8_t split = SCENERY(scene) ? SPLIT(LINK(scene)) : 0;
    uint8_t rows = NUMBER(split & SPLIT_ROWS, UINT8_MAX),
            cover = NUMBER(split >> SPLIT_COVER_SHIFT, UINT8_MAX);
    if (s->loading && (split || rows || cover)) (void)ACCEPT(!scn_window_split(m, rows, cover));
}

/* A scene's bands lie together. */
static struct band *first_band(scn_manager *m, node_ref scene, scn_count *count) {
    struct band *first = NULL;
    *count = 0;
    for (uint8_t i = 0; HAS_PART(PART_SLICES) && i != SLICES.band_count; ++i)
        if (SLICES.bands[i].scene == LINK(scene) && !(*count)++) first = &SLICES.bands[i];
    return first;
}

static void save_bands(SAVING, node_ref scene) {
    scn_band bands[SCN_MAX_BANDS] = {{0}};
    uint16_t drifted[SCN_MAX_BANDS];
    scn_count had;
    struct band *first = first_band(m, scene, &had);
    scn_count count = NUMBER(had, SCN_MAX_BANDS);
    for (scn_count i = 0; i != count; ++i) {
        if (i < had) bands[i] = first[i].given;
        FIELD(bands[i].row, SCN_MAX_MAP_SIZE);
        FIELD(bands[i].height, SCN_MAX_MAP_SIZE);
        FIELD(bands[i].speed, UINT8_MAX);
        bands[i].drift = (int8_t)scn__save_signed(s, bands[i].drift, 128);
        drifted[i] = NUMBER(i < had ? first[i].drifted : 0, UINT16_MAX);
    }
    if (!s->loading || s->failure || !(had || count)) return;
    if (scn_map_set_bands(m, bands, count)) {
        REFUSE(G.error, "the bands of \"%s\" cannot be set again: %s", TYPE_NAME(scene->type),
               G.store.message);
        return;
    }
    for (first = first_band(m, scene, &count); count--;) first[count].drifted = drifted[count];
}

static struct palette_change *change_of(scn_manager *m, node_ref scene, uint8_t palette) {
    for (uint8_t i = 0; HAS_PART(PART_PALETTES) && i != PALETTES.count; ++i)
        if (PALETTES.items[i].scene == LINK(scene) && PALETTES.items[i].palette == palette)
            return &PALETTES.items[i];
    return NULL;
}

static void save_palettes(SAVING, node_ref scene) {
    enum { PALETTE_COUNT = SCN_PALETTE_DMG_INVERTED + 1 };
    static const uint16_t black[4];
    uint32_t had = 0;
    for (uint8_t palette = 0; palette != PALETTE_COUNT; ++palette)
        if (change_of(m, scene, palette)) had |= 1U << palette;
    uint32_t changed = NUMBER(had, (1U << PALETTE_COUNT) - 1);
    for (uint32_t left = had | changed; left; left &= left - 1) {
        uint8_t palette = (uint8_t)lowest_bit(left);
        if (s->loading &&
            !ACCEPT(!scn_palette_set(m, palette, changed >> palette & 1 ? black : NULL)))
            return;
        struct palette_change *change = change_of(m, scene, palette);
        for (int i = 0; change && i != (palette < SCN_PALETTE_DMG_MAP ? 4 : 1); ++i)
            FIELD(change->colors[i], UINT16_MAX);
    }
}

static struct moving_tiles *moving_tiles_from(scn_manager *m, node_ref scene, scn_count *at) {
    while (HAS_PART(PART_TILES) && *at != TILES.count)
        if (TILES.items[(*at)++].scene == LINK(scene)) return &TILES.items[*at - 1];
    return NULL;
}

/* One that is missing or shorter now only loses its place. */
static void save_moving_tiles(SAVING, node_ref scene) {
    for (scn_count at = 0;;) {
        struct moving_tiles *item = moving_tiles_from(m, scene, &at);
        uint32_t step =
            NUMBER(item ? (uint32_t)(item->step - item->animation->steps) + 1 : 0, UINT32_MAX);
        if (!step--) return;
        uint8_t wait = NUMBER(item ? item->wait : 0, UINT8_MAX);
        if (!s->loading || !item) continue;
        const scn_animation_step *found = item->animation->steps;
        for (; step && found->updates; --step) ++found;
        if (!found->updates) continue;
        item->step = found;
        item->wait = wait;
    }
}

void scn__save_decor(SAVING, node_ref scene) {
    node_link selected = G.selected;
    G.selected = LINK(scene);
    save_split(SV, scene);
    save_bands(SV, scene);
    save_palettes(SV, scene);
    save_moving_tiles(SV, scene);
    G.selected = selected;
}

static scn_bool shares_no_cell(scn_manager *m, const struct text_line *added) {
    EACH_LINE_BACKWARDS() {
        if (line->layer_id == added->layer_id && line->row == added->row &&
            line->column < added->column + added->length &&
            added->column < line->column + line->length)
            return 0;
    }
    return 1;
}

static void save_lines(SAVING) {
    if (s->loading) TEXT.line_count = 0;
    for (scn_count i = 0;; ++i) {
        struct text_line line = {0};
        if (i != TEXT.line_count) line = TEXT.lines[i];
        const struct layer *layer = scn__save_layer(SV, line.layer_id);
        if (!layer) return;
        line.layer_id = layer->id;
        FIELD(line.column, SCN_MAX_MAP_SIZE - 1);
        FIELD(line.row, SCN_MAX_MAP_SIZE - 1);
        FIELD(line.length, SCN_MAX_TEXT_WIDTH);
        FIELD(line.typed, line.length);
        FIELD(line.attributes, UINT8_MAX);
        scn__save_bytes(s, line.tiles, line.length);
        if (!s->loading) continue;
        if (!REQUIRE(line.length && i != SCN_MAX_TEXT_LINES && shares_no_cell(m, &line))) return;
        TEXT.lines[TEXT.line_count++] = line;
    }
}

void scn__save_text(SAVING) {
    if (!NUMBER(HAS_PART(PART_TEXT), 1)) return;
    struct font font = {0};
    if (!s->loading) font = TEXT.font;
    FIELD(font.first, UINT8_MAX);
    FIELD(font.count_less_1, UINT8_MAX - font.first);
    FIELD(font.tile, UINT8_MAX);
    FIELD(font.attributes, UINT8_MAX);
    if (s->loading && !ACCEPT(!scn_text_set_font(m, font.first, font.first + font.count_less_1,
                                                 font.tile, font.attributes)))
        return;
    save_lines(SV);
    if (s->loading) {
        TEXT.fresh = NULL;
        scn__text_find_typing(m);
        DECOR.stepping |= PART_BIT(PART_TEXT);
    }
    if (!TEXT.typing) return;
    FIELD(TEXT.pace, UINT8_MAX);
    FIELD(TEXT.wait, UINT8_MAX);
}
