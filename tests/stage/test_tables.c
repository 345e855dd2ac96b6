/* Constant tables, a host's rows and placing them, in both profiles. */
#include "support.h"

#define LONG_NAME "0123456789012345678901234567890123456789"

static const scn_cell coin[] = {SCN_CELL_STRING("name", "Coin"),    SCN_CELL_INT("l_id", 1),
                                SCN_CELL_INT("l", -2000000000),     SCN_CELL_FLOAT("speed", 2, 1.5),
                                SCN_CELL_STRING("text", LONG_NAME), SCN_CELL_END};
static const scn_cell walker[] = {SCN_CELL_STRING("name", "Bob"), SCN_CELL_STRING("type", "WALKER"),
                                  SCN_CELL_INT("l_id", 2), SCN_CELL_END};
static const scn_cell lamp[] = {SCN_CELL_STRING("type", ""), SCN_CELL_STRING("name", "Lamp"),
                                SCN_CELL_END};
static const scn_cell ghost[] = {SCN_CELL_INT("type", 3), SCN_CELL_STRING("name", "Ghost"),
                                 SCN_CELL_END};
static const scn_cell nameless[] = {SCN_CELL_END};
static const scn_cell *const rows[] = {coin, walker, lamp, ghost, nameless, coin};

static scn_table first_rows(scn_size count) {
    scn_const_table source = {sizeof source, count, rows, "level.tmx"};
    scn_table table;
    OK(scn_table_open(m, &source, 3, &table));
    return table;
}

TEST("a row gives its values, and the fallback without an error") {
    scn_table table = first_rows(3);
    scn_row row = row_of(&table, 0);
    EQUAL(scn_table_count(m, &table), 3);
    EQUAL(scn_row_int(m, &row, "l_id", 9), 1);
    EQUAL(scn_row_int(m, &row, "l", 9), -2000000000);
    EQUAL(scn_row_int(m, &row, "speed", 9), 2);
    EQUAL(scn_row_int(m, &row, "L_ID", 9), 9);
    EQUAL(scn_row_int(m, NULL, "l_id", 9), 9);
    STRING(string_of(&row, "text"), LONG_NAME);
    STRING(string_of(&row, "texts"), "(none)");
    STRING(string_of(NULL, "text"), "(none)");
    EQUAL(scn_row_kind(m, &row, "l_id"), SCN_KIND_INT);
    EQUAL(scn_row_kind(m, &row, "speed"), SCN_SMALL ? SCN_KIND_INT : SCN_KIND_FLOAT);
    EQUAL(scn_row_kind(m, &row, "name"), SCN_KIND_STRING);
    EQUAL(scn_row_kind(m, &row, "text"), SCN_KIND_STRING);
    EQUAL(scn_row_kind(m, &row, "other"), SCN_KIND_NONE);
    row = row_of(&table, 2);
    EQUAL(scn_row_index(m, &row), 2);
    EQUAL(scn_row_index(m, NULL), 0);
    OK(scn_last_error(m));
    EQUAL(scn_bank_current(m), 0);
}

TEST("a string is cut to its buffer") {
    char text[] = "xxxxx";
    scn_row row;
    OK(scn_row_open(m, coin, &row));
    EQUAL(scn_row_string(m, &row, "name", NULL, NULL, 0), 4);
    EQUAL(scn_row_string(m, &row, "name", NULL, text, 0), 4);
    STRING(text, "xxxxx");
    EQUAL(scn_row_string(m, &row, "name", NULL, text, 4), 4);
    assert_memory_equal(text, "Coi\0x", 5);
    EQUAL(scn_row_string(m, &row, "other", text, text, sizeof text), 3);
    STRING(text, "Coi");
    EQUAL(scn_row_string(m, &row, "other", NULL, text, sizeof text), 0);
    STRING(text, "");
}

TEST("a read of the wrong kind is an error") {
    scn_row row;
    OK(scn_row_open(m, coin, &row));
    FAILS(scn_row_int(m, &row, "name", 9), 9, SCN_ERR_KIND);
    SAYS("the column name holds a string, not an integer");
    FAILS(strcmp(string_of(&row, "l_id"), "(none)"), 0, SCN_ERR_KIND);
}

TEST("bad arguments are refused") {
    struct {
        scn_const_table known;
        void *later;
    } source = {{sizeof source, 1, rows, NULL}, NULL};
    scn_table table;
    scn_row row = {0};
    OK(scn_table_open(m, &source.known, 0, &table));
    FAILS(scn_row_int(m, &row, "l_id", 9), 9, SCN_ERR_INVALID);
    REFUSED(scn_table_row(m, &table, 1, &row), SCN_ERR_NOT_FOUND);
    REFUSED(scn_table_row(m, &table, 0, NULL), SCN_ERR_INVALID);
    REFUSED(scn_table_row(m, NULL, 0, &row), SCN_ERR_INVALID);
    FAILS(scn_table_count(m, NULL), 0, SCN_ERR_INVALID);
    REFUSED(scn_table_place(m, NULL, NULL), SCN_ERR_INVALID);
    REFUSED(scn_row_open(m, NULL, &row), SCN_ERR_INVALID);
    row = row_of(&table, 0);
    FAILS(scn_row_int(m, &row, NULL, 9), 9, SCN_ERR_INVALID);
    REFUSED(scn_table_open(m, NULL, 0, &table), SCN_ERR_INVALID);
    REFUSED(scn_table_open(m, &source.known, 0, NULL), SCN_ERR_INVALID);
    source.known.rows = (const scn_cell *const[]){NULL};
    OK(scn_table_open(m, &source.known, 0, &table));
    REFUSED(scn_table_place(m, &table, NULL), SCN_ERR_INVALID);
    source.known.rows = NULL;
    REFUSED(scn_table_open(m, &source.known, 0, &table), SCN_ERR_INVALID);
    source.later = &source;
    REFUSED(scn_table_open(m, &source.known, 0, &table), SCN_ERR_UNSUPPORTED);
}

TEST("a bad placement is refused") {
    scn_table table = first_rows(1);
    REFUSED(scn_table_place(m, &table, &(scn_placement){.struct_size = 8}), SCN_ERR_INVALID);
    scn_placement placement = {.struct_size = sizeof placement, .flags = 4};
    REFUSED(scn_table_place(m, &table, &placement), SCN_ERR_UNSUPPORTED);
    placement = (scn_placement){.struct_size = sizeof placement, .done = 2};
    REFUSED(scn_table_place(m, &table, &placement), SCN_ERR_INVALID);
    OK(scn_scene_pop(m));
    REFUSED(scn_table_place(m, &table, NULL), SCN_ERR_NO_SCENE);
    STRING(placed.log, "");
}

TEST("rows are placed by type, or else by name") {
    scn_table table = first_rows(3);
    OK(scn_table_place(m, &table, NULL));
    STRING(placed.log, "Coin:1 Walker:2 Lamp:-1 +++");
    STRING(string_of(&placed.rows[1], "name"), "Bob");
    EQUAL(scn_bank_current(m), 0);
}

TEST("placing is spread over frames, and nothing moves until its end") {
    scn_table table = first_rows(3);
    scn_placement placement = {.struct_size = sizeof placement, .budget = 2};
    EQUAL(scn_table_place(m, &table, &placement), SCN_PENDING);
    assert_true(placement.done == 2 && placement.total == 3);
    OK(scn_update(m));
    STRING(placed.log, "Coin:1 Walker:2 ");
    EQUAL(placed.moves, 0);
    OK(scn_table_place(m, &table, &placement));
    OK(scn_table_place(m, &table, &placement));
    STRING(placed.log, "Coin:1 Walker:2 Lamp:-1 +++");
    OK(scn_update(m));
    EQUAL(placed.moves, 3);
}

TEST("a table and a host's row make one placement") {
    scn_table table = first_rows(1);
    scn_placement placement = {.struct_size = sizeof placement, .flags = SCN_PLACE_MORE};
    scn_row row;
    OK(scn_table_place(m, &table, &placement));
    OK(scn_row_open(m, walker, &row));
    assert_true(scn_obj_place(m, BELL, &row));
    OK(scn_placement_end(m));
    STRING(placed.log, "Coin:1 Bell:2 ++");
}

TEST("an unknown name fails before anything is placed") {
    scn_table table = first_rows(4);
    REFUSED(scn_table_place(m, &table, NULL), SCN_ERR_NOT_FOUND);
    SAYS("level.tmx, row 3: no object type is named \"Ghost\"");
    STRING(placed.log, "");
}

static scn_result skip_ghosts(scn_manager *manager, void *user, const scn_row *row,
                              const char *name) {
    EQUAL(scn_self(manager), level);
    EQUAL(scn_bank_current(manager), 0);
    STRING(name, scn_row_index(manager, row) == 3 ? "Ghost" : "");
    SAYS(*name ? "level.tmx, row 3" : "row 4: the row has no type or name");
    return *name ? SCN_OK : *(scn_result *)user;
}

TEST("the host skips an unknown name, or fails") {
    scn_table table = first_rows(6);
    scn_result answer = SCN_ERR_HOST;
    scn_placement placement = {
        .struct_size = sizeof placement, .user = &answer, .on_unknown = skip_ghosts};
    REFUSED(scn_table_place(m, &table, &placement), SCN_ERR_HOST);
    EQUAL(placement.done, 4);
    answer = SCN_OK;
    OK(scn_table_place(m, &table, &placement));
    STRING(placed.log, "Coin:1 Walker:2 Lamp:-1 Coin:1 ++++");
}

TEST("a name that is too long is not taken for its start") {
    static scn_obj_type type = {.struct_size = sizeof type};
    const scn_cell cells[] = {SCN_CELL_STRING("name", repeated("x", 300)), SCN_CELL_END};
    const scn_const_table source = {sizeof source, 1, (const scn_cell *const[]){cells}, NULL};
    scn_table table;
    type.name = repeated("x", SCN_SMALL ? 31 : 255);
    OK(scn_obj_register(m, TYPE_COUNT, &type));
    OK(scn_table_open(m, &source, 0, &table));
    REFUSED(scn_table_place(m, &table, NULL), SCN_ERR_NOT_FOUND);
}

static scn_result fail_second(const scn_row *row) {
    return scn_row_index(m, row) == 1 ? SCN_ERR_NOT_FOUND : SCN_OK;
}

TEST("an init that fails stops the placement, and is no unknown name") {
    scn_table table = first_rows(3);
    scn_placement placement = {.struct_size = sizeof placement, .on_unknown = skip_ghosts};
    placed.on_init = fail_second;
    REFUSED(scn_table_place(m, &table, &placement), SCN_ERR_NOT_FOUND);
    SAYS("level.tmx, row 1: the init of \"Walker\" failed");
    EQUAL(placement.done++, 1);
    OK(scn_table_place(m, &table, &placement));
    STRING(placed.log, "Coin:1 Walker:2 Lamp:-1 ++");
}

static scn_result change_scene(const scn_row *row) {
    (void)row;
    return scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
}

TEST("an init may end the scene that holds the placement") {
    scn_table table = first_rows(3);
    scn_placement *placement = scn_data(m, level);
    placement->struct_size = sizeof *placement;
    placed.on_init = change_scene;
    EQUAL(scn_table_place(m, &table, placement), SCN_ERR_ENDING);
    assert_false(scn_alive(m, level));
    EQUAL(scn_obj_find_by_name(m, NULL, NULL, 10), 0);
    STRING(placed.log, "Coin:1 ");
}

#if !SCN_SMALL
TEST("cells give floats, their columns and their file") {
    char text[16];
    scn_table table = first_rows(1);
    scn_row row = row_of(&table, 0);
    NEAR(scn_row_float(m, &row, "speed", 9), 1.5);
    NEAR(scn_row_float(m, &row, "l_id", 9), 1);
    NEAR(scn_row_float(m, &row, "other", 9), 9);
    EQUAL(scn_row_uint(m, &row, "l", 9), 2294967296U);
    FAILS(scn_row_uint(m, &row, "name", 9), 9, SCN_ERR_KIND);
    EQUAL(scn_row_column(m, &row, 3, text, sizeof text), 5);
    STRING(text, "speed");
    EQUAL(scn_row_column(m, &row, 50, text, sizeof text), 0);
    EQUAL(scn_row_column(m, NULL, 0, text, sizeof text), 0);
    scn_row_file(m, &row, text, sizeof text);
    STRING(text, "level.tmx");
    EQUAL(scn_row_file(m, NULL, text, sizeof text), 0);
    EQUAL(scn_row_zone(m, &row), SCN_NO_ID);
    EQUAL(scn_row_switch(m, &row, "l_id"), 129);
}
#endif
