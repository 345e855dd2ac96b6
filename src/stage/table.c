/* Opens tables of every form, and finds what their rows stand for. */
#include "place.h"
#include "view.h"

scn_result scn_view_store_row(scn_manager *m, scn_row *row, scn_row value) {
    if (!m || !row) return FAIL(SCN_ERR_INVALID, "the row or table to fill is NULL");
    *row = value;
    return SCN_OK;
}

scn_result scn_view_store_table(scn_manager *m, scn_table *table, scn_row value) {
    return scn_view_store_row(m, table ? &table->rows : NULL, value);
}

scn_row scn_view_of_ref(scn_stage stage, const struct stage_ref *ref) {
    return (scn_row){.owner = stage,
                     .form = FORM_STAGE,
                     .part = ref->table,
                     .index = ref->row,
                     .copy = ref->copy};
}

static scn_bool view_refuse(scn_manager *m) {
    FAIL(SCN_ERR_INVALID, "the row or table is NULL, or the library has not filled it");
    return 0;
}

static scn_bool view_stage_table(scn_manager *m, const scn_row *at, scn_view *view) {
    const struct stage *stage = view->stage = scn_load_find(m, at->owner, LOAD_STAGE);
    if (!stage) return 0;
    if (at->part >= stage->table_count || (at->copy != NO_INDEX && at->copy >= stage->copy_count))
        return view_refuse(m);
    view->bcsv = stage->tables[at->part].bcsv;
    view->volume = stage->tables[at->part].volume;
    view->item = stage->tables[at->part].item;
    if (at->copy != NO_INDEX) view->copy = &stage->copies[at->copy];
    return 1;
}

static scn_bool view_file(scn_manager *m, const scn_row *at, scn_view *view) {
    const scn_load *archive = scn_load_find(m, at->owner, LOAD_ARCHIVE);
    if (!archive) return 0;
    const scn_rarc *rarc = &archive->volume->rarc;
    if (at->part >= rarc->item_count || !rarc->items[at->part].is_table) return view_refuse(m);
    view->volume = archive->volume;
    view->item = at->part;
    scn_volume_open_table(view->volume, view->item, &view->bcsv);
    return 1;
}

static scn_bool view_bcsv(scn_manager *m, const scn_row *at, scn_view *view) {
    *view = (scn_view){.index = at->index};
    if (at->form == FORM_STAGE) return view_stage_table(m, at, view);
    if (at->form == FORM_FILE) return view_file(m, at, view);
    if (at->form != FORM_BYTES) return view_refuse(m);
    scn_bcsv_open(&view->bcsv, at->source, at->extra != 0);
    return 1;
}

scn_bool scn_view_row(scn_manager *m, const scn_row *row, scn_view *view) {
    if (!row) return 0;
    if (row->form == FORM_CELLS) {
        *view = (scn_view){.cells = row->source, .index = row->index};
        return view->cells ? 1 : view_refuse(m);
    }
    return view_bcsv(m, row, view) && (row->index < view->bcsv.rows || view_refuse(m));
}

scn_bool scn_view_needed_row(scn_manager *m, const scn_row *row, scn_view *view) {
    return row ? scn_view_row(m, row, view) : view_refuse(m);
}

scn_result scn_row_open(scn_manager *m, const scn_cell *cells, scn_row *row) {
    if (!cells) return FAIL(SCN_ERR_INVALID, "the cells are NULL");
    return scn_view_store_row(m, row, (scn_row){.form = FORM_CELLS, .source = cells});
}

scn_result scn_table_open(scn_manager *m, const scn_const_table *source, uint8_t bank,
                          scn_table *table) {
    scn_const_table copy;
    (void)bank;
    if (!scn_struct_read(m, &copy, sizeof copy, source)) return LAST_ERROR;
    if (copy.row_count && !copy.rows) return FAIL(SCN_ERR_INVALID, "the table's rows are NULL");
    return scn_view_store_table(
        m, table,
        (scn_row){
            .form = FORM_CELLS, .source = copy.rows, .label = copy.name, .size = copy.row_count});
}

scn_result scn_table_open_bcsv(scn_manager *m, const void *bytes, scn_size size,
                               scn_bool little_endian, scn_table *table) {
    const char *why = NULL;
    if (!bytes && size) return FAIL(SCN_ERR_INVALID, "the bytes are NULL");
    scn_result result = scn_bcsv_check(bytes, size, little_endian != 0, &why);
    if (result < 0) return FAIL(result, "%s", why);
    return scn_view_store_table(
        m, table, (scn_row){.form = FORM_BYTES, .source = bytes, .extra = little_endian});
}

/* Negative if it has set the error. For a list, it also finds the stage. */
static int64_t table_length(scn_manager *m, const scn_table *table, scn_view *view) {
    if (!table) {
        view_refuse(m);
        return -1;
    }
    const scn_row *rows = &table->rows;
    if (rows->form == FORM_CELLS) return rows->size;
    if (rows->form != FORM_LIST) return view_bcsv(m, rows, view) ? (int64_t)view->bcsv.rows : -1;
    view->stage = scn_load_find(m, rows->owner, LOAD_STAGE);
    return view->stage ? (int64_t)view->stage->lists[rows->part].count + (rows->extra != 0) : -1;
}

scn_result scn_table_measure(scn_manager *m, const scn_table *table, scn_size *count) {
    scn_view view;
    int64_t length = table_length(m, table, &view);
    *count = length < 0 ? 0 : (scn_size)length;
    return length < 0 ? LAST_ERROR : SCN_OK;
}

scn_size scn_table_count(scn_manager *m, const scn_table *table) {
    scn_size count;
    scn_table_measure(m, table, &count);
    return count;
}

scn_result scn_table_row(scn_manager *m, const scn_table *table, scn_size index, scn_row *row) {
    scn_view view = {0};
    int64_t length = table_length(m, table, &view);
    if (length < 0) return LAST_ERROR;
    if (index >= length) return FAIL(SCN_ERR_NOT_FOUND, "the table has no row %u", (unsigned)index);
    scn_row found = table->rows;
    if (view.stage && found.form == FORM_LIST) {
        const struct stage_list *lists = view.stage->lists;
        const struct stage_ref *ref = found.extra && !index
                                          ? &lists[SCN_STAGE_STARTS].refs[found.extra - 1]
                                          : &lists[found.part].refs[index - (found.extra != 0)];
        return scn_view_store_row(m, row, scn_view_of_ref(found.owner, ref));
    }
    if (found.form == FORM_CELLS) found.source = ((const scn_cell *const *)found.source)[index];
    found.index = index;
    return scn_view_store_row(m, row, found);
}
