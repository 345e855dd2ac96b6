/* Opens tables of every form, and finds what their rows stand for. */
#include "place.h"
#include "record.h"

scn_result scn__row_store(scn_manager *m, scn_row *row, scn_row value) {
    if (!m || !row) return FAIL(SCN_ERR_INVALID, "the row or table to fill is NULL");
    *row = value;
    return SCN_OK;
}

scn_result scn__table_store(scn_manager *m, scn_table *table, scn_row value) {
    return scn__row_store(m, table ? &table->rows : NULL, value);
}

scn_row scn__row_of_ref(scn_stage stage, const struct stage_ref *ref) {
    return (scn_row){.owner = stage,
                     .form = FORM_STAGE,
                     .part = ref->table,
                     .index = ref->row,
                     .copy = ref->copy};
}

static scn_bool record_refuse(scn_manager *m) {
    FAIL(SCN_ERR_INVALID, "the row or table is NULL, or the library has not filled it");
    return 0;
}

static scn_bool record_stage_table(scn_manager *m, const scn_row *at, scn__record *record) {
    const struct stage *stage = record->stage = scn__load_find(m, at->owner, LOAD_STAGE);
    if (!stage) return 0;
    if (at->part >= stage->table_count || (at->copy != NO_INDEX && at->copy >= stage->copy_count))
        return record_refuse(m);
    record->bcsv = stage->tables[at->part].bcsv;
    record->volume = stage->tables[at->part].volume;
    record->item = stage->tables[at->part].item;
    if (at->copy != NO_INDEX) record->copy = &stage->copies[at->copy];
    return 1;
}

static scn_bool record_file(scn_manager *m, const scn_row *at, scn__record *record) {
    const scn__load *archive = scn__load_find(m, at->owner, LOAD_ARCHIVE);
    if (!archive) return 0;
    const scn__rarc *rarc = &archive->volume->rarc;
    if (at->part >= rarc->item_count || !rarc->items[at->part].is_table) return record_refuse(m);
    record->volume = archive->volume;
    record->item = at->part;
    scn__volume_open_table(record->volume, record->item, &record->bcsv);
    return 1;
}

static scn_bool record_bcsv(scn_manager *m, const scn_row *at, scn__record *record) {
    *record = (scn__record){.index = at->index};
    if (at->form == FORM_STAGE) return record_stage_table(m, at, record);
    if (at->form == FORM_FILE) return record_file(m, at, record);
    if (at->form != FORM_BYTES) return record_refuse(m);
    scn__bcsv_open(&record->bcsv, at->source, at->extra != 0);
    return 1;
}

scn_row scn__row_of_stream(const scn_stream *stream, scn_size index) {
    return (scn_row){.form = FORM_STREAM, .source = stream, .index = index};
}

static void record_streamed(const scn_stream *stream, uint32_t index, scn__record *record) {
    static const scn_cell none = SCN_CELL_END;
    const scn_stream_row *row = &stream->rows[index];
    const scn_cell own[] = {
        SCN_CELL_STRING("type", stream->types[row->type]),
        SCN_CELL_FLOAT("pos_x", STREAMED_PIXELS(row->x), (double)row->x / SCN_PIXEL),
        SCN_CELL_FLOAT("pos_y", STREAMED_PIXELS(row->y), (double)row->y / SCN_PIXEL),
        SCN_CELL_INT("width", (int32_t)row->width),
        SCN_CELL_INT("height", (int32_t)row->height),
        SCN_CELL_INT("l_id", (int32_t)row->id),
    };
    *record = (scn__record){.cells = row->cells ? row->cells : &none, .index = index};
    for (size_t i = 0; i != sizeof own / sizeof *own; i++)
        if (i < STREAMED_ALWAYS || own[i].integer) record->own[record->own_count++] = own[i];
}

scn_bool scn__record_find(scn_manager *m, const scn_row *row, scn__record *record) {
    if (!row) return 0;
    if (row->form == FORM_STREAM) {
        record_streamed(row->source, row->index, record);
        return 1;
    }
    if (row->form == FORM_CELLS) {
        *record = (scn__record){.cells = row->source, .index = row->index};
        return record->cells ? 1 : record_refuse(m);
    }
    return record_bcsv(m, row, record) && (row->index < record->bcsv.rows || record_refuse(m));
}

scn_bool scn__record_need(scn_manager *m, const scn_row *row, scn__record *record) {
    return row ? scn__record_find(m, row, record) : record_refuse(m);
}

scn_result scn_row_open(scn_manager *m, const scn_cell *cells, scn_row *row) {
    if (!cells) return FAIL(SCN_ERR_INVALID, "the cells are NULL");
    return scn__row_store(m, row, (scn_row){.form = FORM_CELLS, .source = cells});
}

scn_result scn_table_open(scn_manager *m, const scn_const_table *source, uint8_t bank,
                          scn_table *table) {
    scn_const_table copy;
    (void)bank;
    if (!READ_STRUCT(scn_const_table, &copy, source, 0)) return LAST_ERROR;
    if (copy.row_count && !copy.rows) return FAIL(SCN_ERR_INVALID, "the table's rows are NULL");
    return scn__table_store(
        m, table,
        (scn_row){
            .form = FORM_CELLS, .source = copy.rows, .label = copy.name, .size = copy.row_count});
}

scn_result scn_table_open_bcsv(scn_manager *m, const void *bytes, scn_size size,
                               scn_bool little_endian, scn_table *table) {
    const char *why = NULL;
    if (!bytes && size) return FAIL(SCN_ERR_INVALID, "the bytes are NULL");
    scn_result result = scn__bcsv_check(bytes, size, little_endian != 0, &why);
    if (result < 0) return FAIL(result, "%s", why);
    return scn__table_store(m, table,
                            (scn_row){.form = FORM_BYTES, .source = bytes, .extra = little_endian});
}

/* Negative if it has set the error. For a list, it also finds the stage. */
static int64_t table_length(scn_manager *m, const scn_table *table, scn__record *record) {
    if (!table) {
        record_refuse(m);
        return -1;
    }
    const scn_row *rows = &table->rows;
    if (rows->form == FORM_CELLS) return rows->size;
    if (rows->form != FORM_LIST)
        return record_bcsv(m, rows, record) ? (int64_t)record->bcsv.rows : -1;
    record->stage = scn__load_find(m, rows->owner, LOAD_STAGE);
    return record->stage ? (int64_t)record->stage->lists[rows->part].count + (rows->extra != 0)
                         : -1;
}

scn_result scn__table_measure(scn_manager *m, const scn_table *table, scn_size *count) {
    scn__record record;
    int64_t length = table_length(m, table, &record);
    *count = length < 0 ? 0 : (scn_size)length;
    return length < 0 ? LAST_ERROR : SCN_OK;
}

scn_size scn_table_count(scn_manager *m, const scn_table *table) {
    scn_size count;
    scn__table_measure(m, table, &count);
    return count;
}

scn_result scn_table_row(scn_manager *m, const scn_table *table, scn_size index, scn_row *row) {
    scn__record record = {0};
    int64_t length = table_length(m, table, &record);
    if (length < 0) return LAST_ERROR;
    if (index >= length) return FAIL(SCN_ERR_NOT_FOUND, "the table has no row %u", (unsigned)index);
    scn_row found = table->rows;
    if (record.stage && found.form == FORM_LIST) {
        const struct stage_list *lists = record.stage->lists;
        const struct stage_ref *ref = found.extra && !index
                                          ? &lists[SCN_STAGE_STARTS].refs[found.extra - 1]
                                          : &lists[found.part].refs[index - (found.extra != 0)];
        return scn__row_store(m, row, scn__row_of_ref(found.owner, ref));
    }
    if (found.form == FORM_CELLS) found.source = ((const scn_cell *const *)found.source)[index];
    found.index = index;
    return scn__row_store(m, row, found);
}
