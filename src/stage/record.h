/* What the private fields of a row or a table mean. Those of an archive or a stage hold a handle
 * and indexes but no pointer, and each use checks them: a snapshot can give the handle to another.
 */
#ifndef SCN_STAGE_RECORD_H
#define SCN_STAGE_RECORD_H

#include "layout.h"

enum {
    FORM_NONE,
    FORM_CELLS,  /* source: a row's cells, or a table's rows; label: the name; size: the count */
    FORM_BYTES,  /* source: BCSV; extra: whether it is little-endian */
    FORM_FILE,   /* owner: an archive; part: the entry */
    FORM_STAGE,  /* owner: a stage; part: its table; copy: the placed zone, or NO_INDEX */
    FORM_STREAM, /* A row only. source: its stream */
    FORM_LIST    /* A table only. part: the stage's list; extra: 1 + a start to put first, or 0 */
};

/* Valid until a callback runs. */
typedef struct scn__record {
    const scn_cell *cells; /* NULL for BCSV. */
    scn_cell own[6];       /* What a stream's row has before its cells. */
    uint32_t own_count;
    scn__bcsv bcsv;
    uint32_t index;
    const scn__volume *volume; /* NULL if the table is in no archive. */
    uint32_t item;
    const struct stage *stage;
    const struct stage_copy *copy; /* NULL if the row is in no zone. */
} scn__record;

/* 0 has set the error, unless the row is NULL. */
scn_bool scn__record_find(scn_manager *m, const scn_row *row, scn__record *record);
/* As that, but NULL is an error too. */
scn_bool scn__record_need(scn_manager *m, const scn_row *row, scn__record *record);
/* These give SCN_ERR_INVALID if there is nowhere to store. */
scn_result scn__row_store(scn_manager *m, scn_row *row, scn_row value);
scn_result scn__table_store(scn_manager *m, scn_table *table, scn_row value);
scn_row scn__row_of_ref(scn_stage stage, const struct stage_ref *ref);

/* row.c. 0 has set the error; a missing column leaves `value` alone. */
scn_bool scn__row_read_float(scn_manager *m, const scn_row *row, const char *column, float *value);

#endif
