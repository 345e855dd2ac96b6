/* Reads the values of a row, whether it is cells or BCSV. */
#include "place.h"
#include "view.h"
#include <string.h>

struct row_value {
    scn_view view;
    const scn_cell *cell;
    scn_bcsv_field field;
    uint8_t kind;
};

/* 0 if there is no row to read, and so no view. */
static scn_bool row_look_up(scn_manager *m, const scn_row *row, const char *column,
                            struct row_value *value) {
    *value = (struct row_value){.kind = SCN_KIND_NONE};
    if (!scn_view_row(m, row, &value->view)) return 0;
    if (!column) {
        FAIL(SCN_ERR_INVALID, "the column is NULL");
        return 0;
    }
    if (!value->view.cells) {
        value->field = scn_bcsv_find(&value->view.bcsv, column);
        value->kind = scn_bcsv_kind(value->field);
        return 1;
    }
    const scn_cell *cell = value->view.cells;
    while (cell->column && strcmp(cell->column, column) != 0) cell++;
    if (!cell->column) return 1;
    value->cell = cell;
    value->kind = cell->real == (float)cell->integer ? SCN_KIND_INT : SCN_KIND_FLOAT;
    if (cell->string) value->kind = SCN_KIND_STRING;
    return 1;
}

/* SCN_OK if the value can be read as that kind, or SCN_ERR_NOT_FOUND, which is not set. */
static scn_result row_find(scn_manager *m, const scn_row *row, const char *column, uint8_t kind,
                           struct row_value *value) {
    static const char *const kinds[] = {"", "an integer", "a float", "a string"};
    if (!row_look_up(m, row, column, value)) return SCN_ERR_INVALID;
    if (value->kind == SCN_KIND_NONE) return SCN_ERR_NOT_FOUND;
    if (value->kind == kind || (value->cell && !value->cell->string && kind != SCN_KIND_STRING))
        return SCN_OK;
    FAIL(SCN_ERR_KIND, "the column %s holds %s, not %s", column, kinds[value->kind], kinds[kind]);
    return scn_row_blame(m, row);
}

uint8_t scn_row_kind(scn_manager *m, const scn_row *row, const char *column) {
    struct row_value value;
    row_look_up(m, row, column, &value);
    return value.kind;
}

int32_t scn_row_int(scn_manager *m, const scn_row *row, const char *column, int32_t fallback) {
    struct row_value at;
    if (row_find(m, row, column, SCN_KIND_INT, &at) != SCN_OK) return fallback;
    return at.cell ? at.cell->integer : scn_bcsv_int(&at.view.bcsv, at.view.index, at.field);
}

uint32_t scn_row_uint(scn_manager *m, const scn_row *row, const char *column, uint32_t fallback) {
    struct row_value at;
    if (row_find(m, row, column, SCN_KIND_INT, &at) != SCN_OK) return fallback;
    return at.cell ? (uint32_t)at.cell->integer
                   : scn_bcsv_uint(&at.view.bcsv, at.view.index, at.field);
}

scn_bool scn_view_float(scn_manager *m, const scn_row *row, const char *column, float *value) {
    struct row_value at;
    scn_result result = row_find(m, row, column, SCN_KIND_FLOAT, &at);
    if (result != SCN_OK) return result == SCN_ERR_NOT_FOUND;
    *value = at.cell ? at.cell->real : scn_bcsv_float(&at.view.bcsv, at.view.index, at.field);
    return 1;
}

float scn_row_float(scn_manager *m, const scn_row *row, const char *column, float fallback) {
    scn_view_float(m, row, column, &fallback);
    return fallback;
}

static scn_text row_text(const struct row_value *at, size_t limit) {
    return at->cell ? scn_text_of(at->cell->string, limit)
                    : scn_bcsv_string(&at->view.bcsv, at->view.index, at->field, limit);
}

static scn_size row_copy(const char *string, char *buffer, scn_size size) {
    return scn_text_copy(string ? scn_text_of(string, SIZE_MAX) : EMPTY_TEXT, buffer, size);
}

scn_size scn_row_string(scn_manager *m, const scn_row *row, const char *column,
                        const char *fallback, char *buffer, scn_size size) {
    struct row_value at;
    if (row_find(m, row, column, SCN_KIND_STRING, &at) != SCN_OK)
        return row_copy(fallback, buffer, size);
    return scn_text_copy(row_text(&at, SIZE_MAX), buffer, size);
}

scn_bool scn_row_name(scn_manager *m, const scn_row *row, const char *column, char *name) {
    struct row_value at;
    row_look_up(m, row, column, &at);
    scn_text text = at.kind == SCN_KIND_STRING ? row_text(&at, PLACE_NAME_SIZE) : EMPTY_TEXT;
    return scn_text_copy(text, name, PLACE_NAME_SIZE) < PLACE_NAME_SIZE;
}

scn_size scn_row_index(scn_manager *m, const scn_row *row) {
    (void)m;
    return row ? row->index : 0;
}

static const char *row_label(scn_manager *m, const scn_row *row, char buffer[VOLUME_LABEL_SIZE]) {
    scn_view view;
    if (!scn_view_row(m, row, &view)) return NULL;
    if (view.volume) return scn_volume_label(view.volume, view.item, buffer);
    return row->label ? row->label : "";
}

scn_size scn_row_file(scn_manager *m, const scn_row *row, char *buffer, scn_size size) {
    char label[VOLUME_LABEL_SIZE];
    return row_copy(row_label(m, row, label), buffer, size);
}

scn_result scn_row_blame(scn_manager *m, const scn_row *row) {
    char label[VOLUME_LABEL_SIZE];
    /* A callback may have released the row's stage, and that must not hide its error. */
    if (!m || (row->owner && !scn_node_lookup(m, row->owner))) return LAST_ERROR;
    const char *file = row_label(m, row, label);
    return file ? scn_blame(m, file, row->index) : G.error;
}

scn_size scn_row_column(scn_manager *m, const scn_row *row, scn_size index, char *buffer,
                        scn_size size) {
    scn_view view;
    if (!scn_view_row(m, row, &view)) return row_copy(NULL, buffer, size);
    if (view.cells) {
        for (; index && view.cells->column; index--) view.cells++;
        return row_copy(view.cells->column, buffer, size);
    }
    if (index >= view.bcsv.fields) return row_copy(NULL, buffer, size);
    char name[] = "[00000000]";
    uint32_t hash = scn_bcsv_hash_at(&view.bcsv, index);
    for (int digit = 8; digit; digit--, hash >>= 4) name[digit] = "0123456789ABCDEF"[hash & 15];
    return row_copy(name, buffer, size);
}
