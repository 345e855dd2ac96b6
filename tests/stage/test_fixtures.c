/* Every value in fixtures/expected.json, which expected.py writes as calls of these checks. */
#include "fixtures.h"
#include "support.h"
#include <ctype.h>

static scn_archive archive;
static scn_stage stage;
static scn_table table;
static scn_size budget; /* Of each poll. */

static void finish(scn_handle load) {
    scn_count progress = 0;
    scn_result result = scn_load_poll(m, load, budget);
    for (; result == SCN_PENDING; result = scn_load_poll(m, load, budget)) {
        assert_in_range(scn_load_progress(m, load), progress, SCN_PROGRESS_DONE - 1);
        progress = scn_load_progress(m, load);
    }
    OK(result);
    EQUAL(scn_load_progress(m, load), SCN_PROGRESS_DONE);
}

void open_table(const char *path, scn_bool little) {
    bytes content = fixture(path);
    OK(scn_table_open_bcsv(m, content.data, content.size, little, &table));
}

void open_outer(const char *path) {
    add_file(path, fixture(path));
    finish(archive = scn_archive_load(m, path, 0));
}

void open_inner(const char *path) {
    scn_size size;
    const void *content = scn_archive_read(m, archive, scn_archive_find(m, archive, path), &size);
    scn_archive inner = scn_archive_open(m, content, size, 0);
    OK(scn_load_release(m, archive));
    archive = inner;
}

void open_member(const char *path) {
    OK(scn_archive_table(m, archive, scn_archive_find(m, archive, path), &table));
}

void open_scenario(const char *name, uint32_t scenario) {
    finish(stage = start_stage(name, scenario));
}

void open_list(uint8_t list) { table = list_of(stage, list); }

void check_row_count(scn_size count) { EQUAL(scn_table_count(m, &table), count); }

static scn_row row_with(scn_size index, const char *column, uint8_t kind) {
    scn_row row = row_of(&table, index);
    EQUAL(scn_row_kind(m, &row, column), kind);
    return row;
}

void check_int(scn_size index, const char *column, long long expected) {
    scn_row row = row_with(index, column, SCN_KIND_INT);
    assert_true(scn_row_int(m, &row, column, 12345) == expected);
}

void check_uint(scn_size index, const char *column, uint32_t expected) {
    scn_row row = row_with(index, column, SCN_KIND_INT);
    EQUAL(scn_row_uint(m, &row, column, 12345), expected);
}

void check_float(scn_size index, const char *column, float expected) {
    scn_row row = row_with(index, column, SCN_KIND_FLOAT);
    assert_near(scn_row_float(m, &row, column, 12345), expected, 0);
}

void check_string(scn_size index, const char *column, const char *expected) {
    scn_row row = row_with(index, column, SCN_KIND_STRING);
    STRING(string_of(&row, column), expected);
}

void check_column(scn_size index, const char *name, const char *hash) {
    char text[16];
    EQUAL(scn_column_hash(name), scn_column_hash(hash));
    if (!scn_table_count(m, &table)) return;
    scn_row row = row_of(&table, 0);
    scn_row_column(m, &row, index, text, sizeof text);
    STRING(text, hash);
}

void check_entries(const char *directories, const char *files) {
    char lists[2][1024] = {"", ""};
    char path[100];
    for (scn_id entry = 0; entry < scn_archive_count(m, archive); entry++) {
        int length = (int)scn_archive_path(m, archive, entry, path, sizeof path);
        int directory = path[length - 1] == '/';
        size_t used = strlen(lists[directory]);
        snprintf(lists[directory] + used, sizeof *lists - used, "%s%.*s", used ? " " : "",
                 length - directory, path);
        for (int i = 0; i < length; i++) path[i] = (char)toupper(path[i]);
        EQUAL(scn_archive_find(m, archive, path), entry);
    }
    STRING(lists[0], files);
    STRING(lists[1], directories);
}

void check_file(const char *path, const void *expected, scn_size expected_size) {
    scn_size size;
    const void *content = scn_archive_read(m, archive, scn_archive_find(m, archive, path), &size);
    assert_non_null(content);
    EQUAL(size, expected_size);
    assert_memory_equal(content, expected, size);
}

void check_stream(const char *path, const char *plain_path) {
    bytes plain = fixture(plain_path);
    add_member("stream", fixture(path), YAZ0_FILE);
    archive = open_archive(make_archive());
    check_file("stream", plain.data, plain.size);
}

void check_place(scn_size index, const char *name, scn_id zone, const char *file,
                 scn_size stored_index, const double *expected) {
    char path[128];
    scn_transform place;
    scn_row row = row_of(&table, index);
    STRING(string_of(&row, "name"), name);
    EQUAL(scn_row_zone(m, &row), zone);
    EQUAL(scn_row_index(m, &row), stored_index);
    const char *end = path + scn_row_file(m, &row, path, sizeof path) - strlen(file);
    for (; *file; file++, end++) EQUAL(tolower(*end), tolower(*file));
    OK(scn_row_transform(m, &row, &place));
    for (int i = 0; i < 3; i++) {
        NEAR(place.position[i], expected[i]);
        NEAR(place.rotation[i], expected[3 + i]);
    }
}

void check_placing(const char *log) {
    *placed.log = '\0';
    OK(scn_stage_place(m, stage, NULL));
    STRING(placed.log, log);
}

TEST("Yaz0 streams") { check_streams(); }

TEST("tables in both byte orders") { check_tables(); }

TEST("archives and scenarios, whatever the budget") {
    static const scn_size budgets[] = {0, 1, 7, 1000};
    for (size_t i = 0; i < COUNT(budgets); i++) {
        budget = budgets[i];
        check_archives();
        check_scenarios();
    }
}

TEST("the axes of an unturned row are its zone's matrix") {
    static const double matrix[3][3] = {{0.2705981, 0.9571068, -0.1035534},
                                        {-0.6532815, 0.1035534, -0.75},
                                        {-0.7071068, 0.2705981, 0.6532815}};
    scn_transform place;
    scn_row row;
    OK(scn_stage_start(m, load_stage("HarborStage", 1), 1, 0, &row));
    OK(scn_row_transform(m, &row, &place));
    for (int i = 0; i < 9; i++) assert_near(place.axes[i % 3][i / 3], matrix[i / 3][i % 3], 1e-6);
}
