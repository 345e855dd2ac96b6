#ifndef FIXTURES_H
#define FIXTURES_H

#include <scene/stage.h>

/* expected.py writes these from fixtures/expected.json. */
void check_streams(void);
void check_tables(void);
void check_archives(void);
void check_scenarios(void);

/* They call these, of test_fixtures.c. */
void open_table(const char *path, scn_bool little);
void open_outer(const char *path);
void open_inner(const char *path);
void open_member(const char *path);
void open_scenario(const char *name, uint32_t scenario);
void open_list(uint8_t list);
void check_row_count(scn_size count);
void check_int(scn_size index, const char *column, long long expected);
void check_uint(scn_size index, const char *column, uint32_t expected);
void check_float(scn_size index, const char *column, float expected);
void check_string(scn_size index, const char *column, const char *expected);
void check_column(scn_size index, const char *name, const char *hash);
void check_entries(const char *directories, const char *files);
void check_file(const char *path, const void *expected, scn_size expected_size);
void check_stream(const char *path, const char *plain_path);
void check_place(scn_size index, const char *name, scn_id zone, const char *file,
                 scn_size stored_index, const double *expected);
void check_placing(const char *log);

#endif
