/* The columns that a stream's row has of its own. */
#include "../place.h"

static const char own_columns[][7] = {"type", "pos_x", "pos_y", "width", "height", "l_id"};
#define OWN_COLUMNS (sizeof own_columns / sizeof *own_columns)

static uint8_t wanted_column(void) {
    uint8_t column = 0;
    for (; column != OWN_COLUMNS; ++column)
        for (const char *own = own_columns[column], *wanted = scn__name_buffer; *own == *wanted++;)
            if (!*own++) return column;
    return column;
}

const scn_cell *scn__streamed_cells_hook(const scn_row *row) {
    const scn_stream *stream = row->source;
    const scn_stream_row *rows;
    scn_stream_row own;
    scn_bank_copy(&G, &rows, &stream->rows, sizeof(void *), row->bank);
    scn_bank_copy(&G, &own, rows + (row->index - ROW_STREAMED), sizeof own, row->bank);
    uint8_t column = wanted_column();
    if (column == OWN_COLUMNS) return own.cells;
    scn__found_cell.column = scn__name_buffer;
    scn__found_cell.string = NULL;
    if (!column) {
        const char *const *types;
        scn_bank_copy(&G, &types, &stream->types, sizeof types, row->bank);
        scn_bank_copy(&G, &scn__found_cell.string, types + own.type, sizeof *types, row->bank);
    } else if (column < STREAMED_ALWAYS) {
        scn__found_cell.integer = STREAMED_PIXELS(column == 1 ? own.x : own.y);
    } else {
        scn__found_cell.integer = column == 3 ? own.width : column == 4 ? own.height : own.id;
        if (!scn__found_cell.integer) return NULL;
    }
    return &scn__found_cell;
}
