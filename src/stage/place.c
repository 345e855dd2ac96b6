/* Gives each row's name to the factory. */
#include "place.h"

#if SCN_SMALL
static scn_bool place_read_name(const scn_row *row, const char *column, char *name) {
    uint8_t kind = scn__cell_find(row, column);
    scn__bytes_copy(name, scn__name_buffer, PLACE_NAME_SIZE);
    if (kind < SCN_KIND_STRING) *name = '\0';
    return kind != CELL_CUT_STRING;
}

/* Not scn_table_row(), so that a game that only places does without it in bank 0. */
static scn_result place_get_row(const scn_table *table, scn_size index, scn_row *row) {
    row->index = index;
    row->bank = table->rows.bank;
    scn_bank_copy(&G, (void *)&row->source, (const scn_cell *const *)table->rows.source + index,
                  sizeof row->source, row->bank);
    return row->source ? SCN_OK : FAIL(SCN_ERR_INVALID, "");
}

static scn_result place_begin(const scn_table *table, scn_placement *placement) {
    if (!ACCEPT_STRUCT(scn_placement, placement)) return G.error;
    if (!table) return FAIL(SCN_ERR_INVALID, "");
    placement->total = table->rows.index;
    return SCN_OK;
}
#else
#define place_read_name scn__row_name

static scn_result place_get_row(scn_manager *m, const scn_table *table, scn_size index,
                                scn_row *row) {
    if (scn_table_row(m, table, index, row) < 0) return G.error;
    return row->owner || row->source ? SCN_OK
                                     : FAIL(SCN_ERR_INVALID, "row %u is NULL", (unsigned)index);
}

static scn_result place_begin(scn_manager *m, const scn_table *table, scn_placement *placement) {
    scn_placement known;
    if (!READ_STRUCT(scn_placement, &known, placement, 0) ||
        scn__table_measure(m, table, &known.total) < 0)
        return G.error;
    placement->total = known.total;
    return SCN_OK;
}
#endif

/* SCN_NO_ID has set the error, which is SCN_ERR_NOT_FOUND for a name that no type has. */
static scn_id place_find_type(MANAGER_ const scn_row *row, char *name) {
    scn_bool whole = place_read_name(M_ row, "type", name);
    if (!*name) whole = place_read_name(M_ row, "name", name);
    if (whole && *name) return scn_obj_type_named(&G, name);
    FAIL(SCN_ERR_NOT_FOUND, "the row has no type or name, or one that is too long");
    return SCN_NO_ID;
}

/* With no `placement`, it only checks the name. */
static scn_result place_row(MANAGER_ const scn_table *table, scn_size index,
                            const scn_placement *placement) {
    char name[PLACE_NAME_SIZE];
    scn_row row;
    if (place_get_row(M_ table, index, &row) < 0) return G.error;
    scn_id type = place_find_type(M_ & row, name);
    if (type != SCN_NO_ID && (!placement || scn_obj_place(&G, type, &row))) return SCN_OK;
    scn_result result = ROW_BLAME(&row);
    if (type != SCN_NO_ID || result != SCN_ERR_NOT_FOUND || !placement || !placement->on_unknown)
        return result;
    result = scn__place_ask(M_ placement, &row, name);
    return result < 0 ? FAIL(result, "%s", G.store.message) : SCN_OK;
}

scn_result scn__place_rows(MANAGER_ const scn_table *table, scn_placement *placement) {
    scn_placement all;
    scn_table rows;
    if (!placement) {
        scn__bytes_zero(&all, sizeof all);
        all.struct_size = sizeof all;
        placement = &all;
    }
    if (place_begin(M_ table, placement) < 0) return G.error;
    if (placement->reserved || placement->flags > (SCN_PLACE_MORE | SCN_PLACE_NO_PLAYER))
        return FAIL(SCN_ERR_UNSUPPORTED, "the placement sets an option of a later version");
    scn_size at = placement->done;
    scn_size end = placement->total;
    if (at > end) return FAIL(SCN_ERR_INVALID, "the placement is past the end of this table");
    if (placement->budget && placement->budget < end - at) end = at + placement->budget;
    scn__bytes_copy(&rows, table, sizeof rows); /* An init may reuse the caller's. */
    for (scn_size i = at; i != end && !placement->on_unknown; i++)
        if (place_row(M_ & rows, i, NULL) < 0) return G.error;
    while (at != end) {
        if (place_row(M_ & rows, at, placement) < 0) return G.error;
        placement->done = ++at;
    }
    if (end != placement->total) return SCN_PENDING;
    return placement->flags & SCN_PLACE_MORE ? SCN_OK : scn_placement_end(&G);
}
