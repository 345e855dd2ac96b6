/* Reads the values of a row, whether it is cells or BCSV. */
#include "place.h"
#include "pose.h"
#include "record.h"
#include <string.h>

struct row_value {
    scn__record record;
    const scn_cell *cell;
    scn__bcsv_field field;
    uint8_t kind;
};

static uint8_t row_cell_kind(const scn_cell *cell) {
    if (cell->string) return SCN_KIND_STRING;
    /* Under -ffast-math a NaN may compare equal to anything. */
    const double real = cell->real;
    if (!scn__pose_fits(&real, 1)) return SCN_KIND_FLOAT;
    return cell->real == (float)cell->integer ? SCN_KIND_INT : SCN_KIND_FLOAT;
}

static const scn_cell *record_cell(const scn__record *record, uint32_t index) {
    return index < record->own_count ? &record->own[index]
                                     : &record->cells[index - record->own_count];
}

/* 0 if there is no row to read, and so no record. */
static scn_bool row_look_up(scn_manager *m, const scn_row *row, const char *column,
                            struct row_value *value) {
    *value = (struct row_value){.kind = SCN_KIND_NONE};
    if (!scn__record_find(m, row, &value->record)) return 0;
    if (!column) {
        FAIL(SCN_ERR_INVALID, "the column is NULL");
        return 0;
    }
    if (!value->record.cells) {
        value->field = scn__bcsv_find(&value->record.bcsv, column);
        value->kind = scn__bcsv_kind(value->field);
        return 1;
    }
    const scn_cell *cell = record_cell(&value->record, 0);
    for (uint32_t i = 1; cell->column && strcmp(cell->column, column) != 0; i++)
        cell = record_cell(&value->record, i);
    if (!cell->column) return 1;
    value->cell = cell;
    value->kind = row_cell_kind(cell);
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
    return scn__row_blame(m, row);
}

uint8_t scn_row_kind(scn_manager *m, const scn_row *row, const char *column) {
    struct row_value value;
    row_look_up(m, row, column, &value);
    return value.kind;
}

int32_t scn_row_int(scn_manager *m, const scn_row *row, const char *column, int32_t fallback) {
    struct row_value at;
    if (row_find(m, row, column, SCN_KIND_INT, &at) != SCN_OK) return fallback;
    return at.cell ? at.cell->integer : scn__bcsv_int(&at.record.bcsv, at.record.index, at.field);
}

uint32_t scn_row_uint(scn_manager *m, const scn_row *row, const char *column, uint32_t fallback) {
    struct row_value at;
    if (row_find(m, row, column, SCN_KIND_INT, &at) != SCN_OK) return fallback;
    return at.cell ? (uint32_t)at.cell->integer
                   : scn__bcsv_uint(&at.record.bcsv, at.record.index, at.field);
}

scn_bool scn__row_read_float(scn_manager *m, const scn_row *row, const char *column, float *value) {
    struct row_value at;
    scn_result result = row_find(m, row, column, SCN_KIND_FLOAT, &at);
    if (result != SCN_OK) return result == SCN_ERR_NOT_FOUND;
    *value = at.cell ? at.cell->real : scn__bcsv_float(&at.record.bcsv, at.record.index, at.field);
    return 1;
}

float scn_row_float(scn_manager *m, const scn_row *row, const char *column, float fallback) {
    scn__row_read_float(m, row, column, &fallback);
    return fallback;
}

static scn__text row_text(const struct row_value *at, size_t limit) {
    return at->cell ? scn__text_of(at->cell->string, limit)
                    : scn__bcsv_string(&at->record.bcsv, at->record.index, at->field, limit);
}

static scn_size row_copy(const char *string, char *buffer, scn_size size) {
    return scn__text_copy(string ? scn__text_of(string, SIZE_MAX) : EMPTY_TEXT, buffer, size);
}

scn_size scn_row_string(scn_manager *m, const scn_row *row, const char *column,
                        const char *fallback, char *buffer, scn_size size) {
    struct row_value at;
    if (row_find(m, row, column, SCN_KIND_STRING, &at) != SCN_OK)
        return row_copy(fallback, buffer, size);
    return scn__text_copy(row_text(&at, SIZE_MAX), buffer, size);
}

scn_bool scn__row_name(scn_manager *m, const scn_row *row, const char *column, char *name) {
    struct row_value at;
    row_look_up(m, row, column, &at);
    scn__text text = at.kind == SCN_KIND_STRING ? row_text(&at, PLACE_NAME_SIZE) : EMPTY_TEXT;
    return scn__text_copy(text, name, PLACE_NAME_SIZE) < PLACE_NAME_SIZE;
}

scn_size scn_row_index(scn_manager *m, const scn_row *row) {
    (void)m;
    return row ? row->index : 0;
}

static const char *row_label(scn_manager *m, const scn_row *row, char buffer[VOLUME_LABEL_SIZE]) {
    scn__record record;
    if (!scn__record_find(m, row, &record)) return NULL;
    if (record.volume) return scn__volume_label(record.volume, record.item, buffer);
    return row->label ? row->label : "";
}

scn_size scn_row_file(scn_manager *m, const scn_row *row, char *buffer, scn_size size) {
    char label[VOLUME_LABEL_SIZE];
    return row_copy(row_label(m, row, label), buffer, size);
}

scn_result scn__row_blame(scn_manager *m, const scn_row *row) {
    char label[VOLUME_LABEL_SIZE];
    /* A callback may have released the row's stage, and that must not hide its error. */
    if (!m || (row->owner && !scn__node_lookup(m, row->owner))) return LAST_ERROR;
    const char *file = row_label(m, row, label);
    return file ? scn__blame(m, file, row->index) : G.error;
}

scn_size scn_row_column(scn_manager *m, const scn_row *row, scn_size index, char *buffer,
                        scn_size size) {
    scn__record record;
    if (!scn__record_find(m, row, &record)) return row_copy(NULL, buffer, size);
    if (record.cells) {
        uint32_t at = 0;
        while (at != index && record_cell(&record, at)->column) at++;
        return row_copy(record_cell(&record, at)->column, buffer, size);
    }
    if (index >= record.bcsv.fields) return row_copy(NULL, buffer, size);
    char name[] = "[00000000]";
    uint32_t hash = scn__bcsv_hash_at(&record.bcsv, index);
    for (int digit = 8; digit; digit--, hash >>= 4) name[digit] = "0123456789ABCDEF"[hash & 15];
    return row_copy(name, buffer, size);
}
