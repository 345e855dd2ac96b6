#include "fuzz.h"
#include <math.h>
#include <string.h>

#define MOST_ROWS 6
#define MOST_COLUMNS 12

void fuzz_row(scn_manager *m, const scn_row *row) {
    char column[16];
    char text[40];
    for (scn_size i = 0; i < MOST_COLUMNS && scn_row_column(m, row, i, column, sizeof column);
         i++) {
        uint8_t kind = scn_row_kind(m, row, column);
        REQUIRE(kind != SCN_KIND_NONE);
        if (kind == SCN_KIND_INT) {
            REQUIRE((uint8_t)scn_row_int(m, row, column, 1) ==
                    (uint8_t)scn_row_uint(m, row, column, 2));
        } else if (kind == SCN_KIND_FLOAT) {
            scn_row_float(m, row, column, 0);
        } else {
            scn_size length = scn_row_string(m, row, column, NULL, text, sizeof text);
            REQUIRE(strlen(text) == (length < sizeof text ? length : sizeof text - 1));
        }
    }
    scn_transform place;
    if (scn_row_transform(m, row, &place) == SCN_OK)
        for (int i = 0; i < 3; i++)
            REQUIRE(isfinite(place.position[i]) && isfinite(place.rotation[i]) &&
                    isfinite(place.axes[i][i]));
    scn_row_point(m, row, "pnt0", place.position);
    scn_row_switch(m, row, "SW_A");
    scn_row_file(m, row, text, sizeof text);
}

void fuzz_table(scn_manager *m, const scn_table *table) {
    scn_size count = scn_table_count(m, table);
    scn_row row;
    for (scn_size i = 0; i < count && i < MOST_ROWS; i++) {
        REQUIRE(scn_table_row(m, table, i == MOST_ROWS - 1 ? count - 1 : i, &row) == SCN_OK);
        fuzz_row(m, &row);
    }
    REQUIRE(scn_table_row(m, table, count, &row) == SCN_ERR_NOT_FOUND);
}
