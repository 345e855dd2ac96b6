/* Prints each value that scn_row_transform() should refuse and does not, or the other way round,
 * and each that scn_row_kind() takes for an integer. */
#include <float.h>
#include <math.h>
#include <scene/scene.h>
#include <scene/table.h>
#include <stdio.h>

static int is_wrong(scn_manager *m, const char *column, float value, scn_result expected) {
    const scn_cell cells[] = {SCN_CELL_FLOAT(column, 0, value), SCN_CELL_END};
    const scn_cell *const rows[] = {cells};
    const scn_const_table source = {.struct_size = sizeof source, .rows = rows, .row_count = 1};
    scn_table table;
    scn_row row;
    scn_transform transform;
    if (scn_table_open(m, &source, 0, &table) || scn_table_row(m, &table, 0, &row)) return 1;
    scn_result result = scn_row_transform(m, &row, &transform);
    if (result != expected) printf("%s = %g gives %d\n", column, value, (int)result);
    uint8_t kind = scn_row_kind(m, &row, column);
    if (kind != SCN_KIND_FLOAT) printf("%s = %g is of kind %d\n", column, value, kind);
    return result != expected || kind != SCN_KIND_FLOAT;
}

int main(void) {
    static const char *const columns[] = {"pos_x", "dir_x", "scale_z"};
    static const float not_finite[] = {NAN, -NAN, INFINITY, -INFINITY};
    scn_manager *m = scn_manager_create(NULL);
    int wrong = 0;
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
        wrong |= is_wrong(m, columns[i], -FLT_MAX, SCN_OK);
        for (size_t k = 0; k < sizeof not_finite / sizeof *not_finite; k++)
            wrong |= is_wrong(m, columns[i], not_finite[k], SCN_ERR_CORRUPT);
    }
    scn_manager_destroy(m);
    return wrong;
}
