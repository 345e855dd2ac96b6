/* Typing text, and painting it over its layer. */
#include "decor.h"

static void type_letter(MANAGER_ node_link scene) {
    struct text_line *line = TEXT.typing;
    if (!line) DECOR.stepping &= (uint8_t)~PART_BIT(PART_TEXT);
    if (!line || line->layer_id >> 1 != scene || --TEXT.wait) return;
    TEXT.wait = TEXT.pace;
    DECOR.unshown |= PART_BIT(PART_TEXT);
    if (TEXT.fresh) TEXT.only_typed = 0;
    TEXT.fresh = line;
    if (++line->typed == line->length) scn__text_find_typing(M);
}

/* Sets AREA to the cells of a layer that the backend holds. */
static void aim_at_layer(MANAGER_ uint8_t which) {
    CELLS.layer = which;
    if (which == SCN_LAYER_WINDOW) {
        scn__window_aim(M);
        return;
    }
    AREA.column = PLAY.map_corner[0];
    AREA.row = PLAY.map_corner[1];
    AREA.width = PLAY.map_block[0];
    AREA.height = PLAY.map_block[1];
}

/* One row at a time, since a Game Boy keeps those for its vertical blank. */
static void uncover_rows(MANAGER_ uint8_t which) {
    aim_at_layer(M_ which);
    uint8_t left = AREA.height;
    for (AREA.height = 1; left; --left, ++AREA.row)
        if (AREA.row >= TEXT.stale_from[which] && AREA.row < TEXT.stale_end[which])
            scn__paint_area(M_ & PLAY.shown[which]->layers[which]);
}

/* Whether the layer has been painted over any of the line since the last picture. */
static scn_bool is_overpainted(MANAGER_ const struct text_line *line) {
    uint8_t which = line->layer_id & 1;
    scn_count row = line->row;
    if (DECOR.changed & (which ? CHANGED_WINDOW | CHANGED_CELLS : CHANGED_MAP | CHANGED_CELLS))
        return 1;
    if (row < TEXT.stale_end[which] && row >= TEXT.stale_from[which]) return 1;
    if (which || (TEXT.corner[0] == PLAY.map_corner[0] && TEXT.corner[1] == PLAY.map_corner[1]))
        return 0;
    return row < TEXT.corner[1] || (scn_count)(row - TEXT.corner[1]) >= BLOCK_CELLS ||
           line->column < TEXT.corner[0] ||
           (scn_count)(line->column - TEXT.corner[0] + line->length) > BLOCK_CELLS;
}

static void paint_letters(MANAGER_ struct text_line *line) {
    scn_count column = line->column, from = column + line->painted, end = column + line->typed;
    line->painted = line->typed;
    aim_at_layer(M_ line->layer_id & 1);
    scn_count right = AREA.column + AREA.width;
    if (from < AREA.column) from = AREA.column;
    if (end > right) end = right;
    if (from >= end || line->row < AREA.row || (scn_count)(line->row - AREA.row) >= AREA.height)
        return;
    CELLS.column = from % 32;
    CELLS.row = line->row % 32;
    CELLS.width = (uint8_t)(end - from);
    CELLS.height = 1;
    CELLS.tiles = line->tiles + (uint8_t)(from - column);
    CELLS.attributes = TEXT.scratch;
    for (uint8_t *to = TEXT.scratch, left = CELLS.width, bits = line->attributes; left; --left)
        *to++ = bits;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
}

static void show_text(MANAGER) {
    TEXT.fresh = NULL;
    TEXT.only_typed = SCREEN.write_cells != NULL;
    if (!TEXT.only_typed) return;
    for (uint8_t which = 0; which != 2; ++which)
        if (TEXT.stale_end[which] && !(DECOR.changed & CHANGED_MAP << which))
            uncover_rows(M_ which);
    scn_bool any_overpainted = DECOR.changed | (TEXT.stale_end[0] || TEXT.stale_end[1]);
    EACH_LINE_BACKWARDS() {
        scn_count id = line->layer_id;
        if (id == PLAY.shown_id[SCN_LAYER_MAP]) { /* which any picture may scroll */
            DECOR.unshown |= PART_BIT(PART_TEXT);
            TEXT.only_typed = 0;
        } else if (id != PLAY.shown_id[SCN_LAYER_WINDOW]) {
            continue;
        }
        if ((any_overpainted || !(id & 1)) && is_overpainted(M_ line)) line->painted = 0;
        if (line->painted != line->typed) paint_letters(M_ line);
    }
    TEXT.stale_end[0] = TEXT.stale_end[1] = 0;
    TEXT.corner[0] = PLAY.map_corner[0];
    TEXT.corner[1] = PLAY.map_corner[1];
}

void scn__text_part(MANAGER_ uint8_t event, scn_count which) {
    if (event == DECOR_STEP) type_letter(M_ which);
    if (event == DECOR_SHOW) show_text(M);
    if (event != DECOR_LAYER_SET) return;
    PEN.layer_id = which;
    PEN.column = PEN.row = 0;
    scn__text_erase(M);
}
