/* Rows, tables, archives and stages. */
#include "calls.h"

#include <stdio.h>

/* Copies, since a callback may replace the kept ones while a call reads them. */
#define ROW (game.row_count ? OR_NULL(copy_row(DIE, &(scn_row){0})) : NULL)
#define TABLE (game.table_count ? OR_NULL(copy_table(DIE, &(scn_table){0})) : NULL)
#define COLUMN OR_NULL(columns[BELOW(COUNT(columns))])

static const char *const columns[] = {"name", "type",  "l_id", "pos_x",     "SW_A",
                                      "",     "Label", "pnt0", "[00337A8B]"};

static const scn_cell coin[] = {SCN_CELL_STRING("type", "Coin"), SCN_CELL_INT("SW_A", 1000),
                                SCN_CELL_FLOAT("pos_x", 1, 1.5), SCN_CELL_END};
static const scn_cell walker[] = {SCN_CELL_STRING("name", "Walker"), SCN_CELL_END};
static const scn_cell ghost[] = {SCN_CELL_STRING("name", "Ghost"), SCN_CELL_END};
enum { ROW_COUNT = 6 };
static const scn_cell *const rows[ROW_COUNT] = {coin, walker, coin, ghost, walker, walker + 1};
static const scn_const_table tables[] = {{sizeof *tables, 0, NULL, NULL},
                                         {sizeof *tables, 3, rows, "known"},
                                         {sizeof *tables, ROW_COUNT, rows, "mixed"}};

static size_t pick_kept(uint64_t roll, uint32_t count) {
    return BELOW(count < KEPT ? count : KEPT);
}

static const scn_row *copy_row(uint64_t roll, scn_row *row) {
    *row = game.rows[pick_kept(roll, game.row_count)];
    return row;
}

static const scn_table *copy_table(uint64_t roll, scn_table *table) {
    *table = game.tables[pick_kept(roll, game.table_count)];
    return table;
}

void keep_row(const scn_row *row) { game.rows[game.row_count++ % KEPT] = *row; }

/* These take the result of a call that fills `new_row` or `new_table`. */
static scn_row new_row;
static scn_table new_table;

static scn_result got_row(scn_result result) {
    if (result == SCN_OK) keep_row(&new_row);
    return result;
}

static scn_result got_table(scn_result result) {
    if (result == SCN_OK) game.tables[game.table_count++ % KEPT] = new_table;
    return result;
}

/* For a call that ends with `buffer, size`, as snprintf does. */
#define TEXT_OF(function, ...)                                                                     \
    got_text(function(m, __VA_ARGS__, text_buffer(roll), text_size(roll)), roll)
static char text[24];
static scn_size text_size(uint64_t roll) { return BELOW(sizeof text + 1); }
static char *text_buffer(uint64_t roll) { return text + sizeof text - text_size(roll); }

static scn_size got_text(scn_size length, uint64_t roll) {
    const scn_size size = text_size(roll);
    if (!size) return length;
    CHECK(strlen(text_buffer(roll)) <= length, "a text is longer than its call says");
    fold_text(text_buffer(roll));
    return length;
}

static scn_result on_unknown(scn_manager *manager, void *user, const scn_row *row,
                             const char *name) {
    (void)manager, (void)user;
    fold_text(name);
    keep_row(row);
    act(PLACED, "on_unknown");
    return next_roll() % 8 ? SCN_OK : SCN_ERR_HOST;
}

static scn_placement random_placement(uint64_t roll) {
    return (scn_placement){.struct_size = sizeof(scn_placement),
                           .budget = MOSTLY(4),
                           .done = ONE_IN(2)   ? game.placed
                                   : ONE_IN(9) ? MOSTLY(9)
                                               : 0,
                           .flags = BELOW(4),
                           .start_zone = ONE_IN(4) ? MOSTLY(2) : 0,
                           .start = ONE_IN(4) ? MOSTLY(2) : 0,
                           .on_unknown = ONE_IN(4) ? NULL : on_unknown};
}

CALL(scn_obj_place, 6, MAKES | FEEDS, m, MOSTLY(9), ROW)
CALL(scn_row_kind, 1, READS, m, ROW, COLUMN)
CALL(scn_row_int, 2, READS, m, ROW, COLUMN, -1)
CALL(scn_row_index, 1, READS, m, ROW)
CALL(scn_table_count, 1, READS, m, TABLE)
CALL_WITH(scn_row_string, 2, READS) { return TEXT_OF(scn_row_string, ROW, COLUMN, NAME); }
CALL_WITH(scn_row_open, 1, CHECKS) {
    return got_row(scn_row_open(m, OR_NULL(rows[BELOW(ROW_COUNT)]), &new_row));
}
CALL_WITH(scn_table_open, 3, CHECKS) {
    return got_table(scn_table_open(m, OR_NULL(&tables[BELOW(COUNT(tables))]), BANK, &new_table));
}
CALL_WITH(scn_table_row, 4, CHECKS) {
    return got_row(scn_table_row(m, TABLE, MOSTLY(6), &new_row));
}

CALL_WITH(scn_table_place, 6, CHANGES | FEEDS) {
    scn_placement placement = random_placement(DIE);
    const scn_result result = scn_table_place(m, TABLE, OR_NULL(&placement));
    game.placed = result == SCN_PENDING ? placement.done : 0;
    return result;
}

#if !SCN_SMALL
#define ENTRY MOSTLY(16)
#define LOAD ANY(ONE_IN(2) ? ARCHIVE : STAGE)
#define MAX_SIZE (ONE_IN(8) ? MOSTLY(9000) : 0)

static const char *const archives[] = {"../rarc/plain.arc", "../rarc/little.arc",
                                       "StageData/TowerZone.arc", "../yaz0/text.yaz0", "missing"};

struct file {
    uint8_t bytes[8192];
    scn_size size;
};

static void read_fixture(const char *path, struct file *file) {
    uint32_t whole;
    const int32_t size = read_game_file(path, 0, file->bytes, sizeof file->bytes, &whole);
    file->size = size < 0 ? 0 : (scn_size)size;
}

static scn_result fold_floats(scn_result result, const void *floats, scn_size size) {
    if (result == SCN_OK) fold_bytes(&game.digest, floats, size);
    return result;
}

CALL(scn_row_uint, 1, READS, m, ROW, COLUMN, 1)
CALL(scn_row_zone, 1, READS, m, ROW)
CALL(scn_row_switch, 1, READS, m, ROW, COLUMN)
CALL(scn_column_hash, 1, READS, COLUMN)
CALL_WITH(scn_row_float, 1, READS) { return scn_row_float(m, ROW, COLUMN, 0) > 0; }
CALL_WITH(scn_row_file, 1, READS) { return TEXT_OF(scn_row_file, ROW); }
CALL_WITH(scn_row_column, 1, READS) { return TEXT_OF(scn_row_column, ROW, MOSTLY(6)); }

/* Few of the kept rows would be paths. */
static const scn_row *path_or_any_row(uint64_t roll, scn_row *row) {
    scn_table paths;
    if (!ONE_IN(4) && scn_stage_table(m, ANY(STAGE), SCN_STAGE_PATHS, &paths) == SCN_OK &&
        scn_table_row(m, &paths, BELOW(2), row) == SCN_OK)
        return row;
    return game.row_count ? copy_row(DIE, row) : NULL;
}

CALL_WITH(scn_row_path, 5, CHECKS) {
    scn_row room;
    const scn_row *row = path_or_any_row(DIE, &room);
    const int32_t id = ONE_IN(3) ? (int32_t)MOSTLY(4) : scn_row_int(m, row, "l_id", 0);
    return got_row(scn_row_path(m, row, id, &new_row));
}
CALL_WITH(scn_row_path_points, 5, CHECKS) {
    return got_table(scn_row_path_points(m, path_or_any_row(DIE, &(scn_row){0}), &new_table));
}
CALL_WITH(scn_row_transform, 2, CHECKS) {
    scn_transform transform;
    return fold_floats(scn_row_transform(m, ROW, &transform), &transform, sizeof transform);
}
CALL_WITH(scn_row_point, 1, CHECKS) {
    float point[3];
    return fold_floats(scn_row_point(m, ROW, COLUMN, point), point, sizeof point);
}

CALL_WITH(scn_table_open_bcsv, 1, CHECKS) {
    static struct file file;
    if (!file.size) read_fixture("../bcsv/types_be.bcsv", &file);
    const scn_size size = ONE_IN(5) ? BELOW(file.size + 1) : file.size;
    return got_table(scn_table_open_bcsv(m, OR_NULL(file.bytes), size, ONE_IN(5), &new_table));
}

CALL(scn_load_poll, 16, CHANGES, m, LOAD, ONE_IN(2) ? 0 : MOSTLY(2000))
CALL(scn_load_progress, 1, READS, m, LOAD)
CALL(scn_load_release, 3, CHANGES, m, LOAD)
CALL(scn_archive_count, 1, READS, m, ANY(ARCHIVE))
CALL_WITH(scn_archive_path, 1, READS) { return TEXT_OF(scn_archive_path, ANY(ARCHIVE), ENTRY); }
CALL_WITH(scn_archive_table, 4, READS) {
    return got_table(scn_archive_table(m, ANY(ARCHIVE), ENTRY, &new_table));
}
CALL_WITH(scn_archive_load, 2, MAKES) {
    return keep(ARCHIVE, scn_archive_load(m, OR_NULL(archives[BELOW(COUNT(archives))]), MAX_SIZE));
}

CALL_WITH(scn_archive_open, 2, MAKES) {
    struct file file;
    read_fixture(archives[BELOW(COUNT(archives))], &file);
    if (file.size && ONE_IN(4)) file.bytes[BELOW(file.size)] ^= (uint8_t)(1 << BELOW(8));
    return keep(ARCHIVE, scn_archive_open(m, OR_NULL(file.bytes), file.size, MAX_SIZE));
}

CALL_WITH(scn_archive_find, 1, READS) {
    char path[SCN_MAX_PATH];
    const scn_archive archive = ANY(ARCHIVE);
    scn_archive_path(m, archive, ENTRY, path, sizeof path);
    return scn_archive_find(m, archive, ONE_IN(4) ? NAME : path);
}

CALL_WITH(scn_archive_read, 3, READS) {
    scn_size size = 0;
    const char *bytes = scn_archive_read(m, ANY(ARCHIVE), ENTRY, &size);
    if (bytes) fold_bytes(&game.digest, bytes, size);
    return bytes != NULL;
}

CALL_WITH(scn_stage_load, 3, MAKES) {
    const scn_stage_config config = {.struct_size = sizeof config,
                                     .scenario = MOSTLY(3),
                                     .max_size = MAX_SIZE,
                                     .max_rows = ONE_IN(8) ? MOSTLY(60) : 0,
                                     .share = ONE_IN(3) ? ANY(STAGE) : 0,
                                     .name = ONE_IN(10)  ? NAME
                                             : ONE_IN(2) ? "Rails"
                                                         : "HarborStage"};
    const scn_stage stage = keep(STAGE, scn_stage_load(m, OR_NULL(&config)));
    if (stage && ONE_IN(2)) scn_load_poll(m, stage, 0);
    return stage;
}

CALL_WITH(scn_stage_place, 5, CHANGES | FEEDS) {
    scn_placement placement = random_placement(DIE);
    const scn_result result = scn_stage_place(m, ANY(STAGE), OR_NULL(&placement));
    game.placed = result == SCN_PENDING ? placement.done : 0;
    return result;
}

CALL(scn_stage_switch_count, 1, READS, m, ANY(STAGE))
CALL_WITH(scn_stage_archive, 2, MAKES) {
    return keep(ARCHIVE, scn_stage_archive(m, ANY(STAGE), MOSTLY(2)));
}
CALL_WITH(scn_stage_table, 5, CHECKS) {
    return got_table(scn_stage_table(m, ANY(STAGE), MOSTLY(7), &new_table));
}
CALL_WITH(scn_stage_start, 2, CHECKS) {
    return got_row(scn_stage_start(m, ANY(STAGE), MOSTLY(2), MOSTLY(2), &new_row));
}
#endif
