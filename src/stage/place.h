/* What placement needs of each profile's tables. */
#ifndef SCN_STAGE_PLACE_H
#define SCN_STAGE_PLACE_H

#include "../core/core.h"
#include <scene/stream.h>
#include <scene/table.h>

#if SCN_SMALL
#define PLACE_NAME_SIZE (MAX_NAME + 1)
#define ROW_BLAME(row) G.error

/* small/row_int.c: copies the row's cell to scn__found_cell, and its string to scn__name_buffer. */
#define CELL_CUT_STRING 4 /* Beside SCN_KIND_NONE, _INT and _STRING: too long for that buffer. */
extern scn_cell scn__found_cell;
uint8_t scn__cell_find(const scn_row *row, const char *column);

/* A stream's row has this bit in its index, and the stream as its source. The hook gives the cells
 * in which to look for the column in scn__name_buffer, or NULL. The first stream sets it. */
#define ROW_STREAMED 0x8000
extern const scn_cell *(*scn__streamed_cells)(const scn_row *row);
const scn_cell *scn__streamed_cells_hook(const scn_row *row);
#else
#define PLACE_NAME_SIZE 256
#define ROW_BLAME(row) scn__row_blame(m, row)

/* Puts the row's file and index before the last error's message, and returns that error. */
scn_result scn__row_blame(scn_manager *m, const scn_row *row);
/* Copies a string, or "" if the column has none, and tells whether PLACE_NAME_SIZE held it. */
scn_bool scn__row_name(scn_manager *m, const scn_row *row, const char *column, char *name);
scn_result scn__table_measure(scn_manager *m, const scn_table *table, scn_size *count);
scn_row scn__row_of_stream(const scn_stream *stream, scn_size index);
#endif

/* A stream's row has three columns of its own that are never missing, and three that may be. */
#define STREAMED_ALWAYS 3
#define STREAMED_PIXELS(coord) (((coord) + SCN_PIXEL / 2) >> 4)

/* place.c, in a call of the scene. */
scn_result scn__place_rows(MANAGER_ const scn_table *table, scn_placement *placement);
/* place_call.c: runs on_unknown in the bank of the caller of scn_table_place(). */
scn_result scn__place_ask(MANAGER_ const scn_placement *placement, const scn_row *row,
                          const char *name);

#endif
