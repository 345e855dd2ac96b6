/* An archive with many entries, and a stage with many start points, get an index. It gives what a
 * walk would, and is only a loan. */
#include "support.h"

enum { MANY = 150, FOLDERS = 3 };

static const char *path_of(const char *format, int number) {
    static char path[64];
    snprintf(path, sizeof path, "%s%d/File%d", format, number % FOLDERS, number / FOLDERS);
    return path;
}

/* Each folder has the same names, and each file holds its number. */
static scn_archive open_large_archive(void) {
    for (int folder = 0; folder != FOLDERS; folder++)
        for (int i = folder; i < MANY; i += FOLDERS)
            add_member(path_of("Folder", i), make_bytes(&(uint8_t){(uint8_t)i}, 1), PLAIN_FILE);
    add_member("Folder2/FILE0", make_bytes("x", 1), PLAIN_FILE); /* The first of a name wins. */
    return open_archive(make_archive());
}

static void check_file(scn_archive archive, int number) {
    const scn_id entry = scn_archive_find(m, archive, path_of("/fOLDER", number));
    assert_int_not_equal(entry, SCN_NO_ID);
    scn_size size = 0;
    const uint8_t *content = scn_archive_read(m, archive, entry, &size);
    EQUAL(size, 1);
    EQUAL(*content, number);
}

static scn_stage load_many_starts(void) {
    add_scenario("Main;Child;", 0);
    add_table("jmp/Placement/Common/StageObjInfo", "name:s", "Child;");
    add_table("jmp/Start/Common/StartInfo", "MarioNo:i l_id:i", repeated("%d0 %d;", MANY));
    add_zone("Main");
    add_table("jmp/Start/Common/StartInfo", "MarioNo:i l_id:i", "5 1000;10 1001;10 1002;");
    add_zone("Child");
    return load_stage("Main", 1);
}

static int32_t start_id(scn_stage stage, scn_id zone, uint32_t start) {
    scn_row row;
    return scn_stage_start(m, stage, zone, start, &row) ? -1 : scn_row_int(m, &row, "l_id", -2);
}

static void check_start(scn_stage stage, int number) {
    EQUAL(start_id(stage, 0, 10 * (uint32_t)number), number);
}

/* With each of the index's allocations refused in turn, and at last with none. */
static void check_with_failures(scn_handle (*open)(void), void (*check)(scn_handle, int)) {
    for (long refused = 1;; refused++) {
        const scn_handle handle = open();
        const long before = heap.bytes;
        heap.fail_at = heap.requests + refused;
        check(handle, MANY - 1);
        const int built = heap.requests < heap.fail_at;
        EQUAL(heap.bytes > before, built);
        EQUAL(scn_last_error(m), SCN_OK);
        heap.fail_at = 0;
        for (int i = 0; i != MANY; i++) check(handle, i);
        OK(scn_load_release(m, handle));
        if (!built) continue;
        assert_true(refused > 1);
        return;
    }
}

TEST("a large archive finds each file, with or without memory for its index") {
    check_with_failures(open_large_archive, check_file);
}

TEST("a large archive finds nothing else") {
    const scn_archive archive = open_large_archive();
    FAILS(scn_archive_find(m, archive, "File0"), SCN_NO_ID, SCN_ERR_NOT_FOUND);
    FAILS(scn_archive_find(m, archive, "Folder0/File"), SCN_NO_ID, SCN_ERR_NOT_FOUND);
    FAILS(scn_archive_find(m, archive, "Folder0/File1/File1"), SCN_NO_ID, SCN_ERR_NOT_FOUND);
    FAILS(scn_archive_find(m, archive, "Folder0/Folder1"), SCN_NO_ID, SCN_ERR_NOT_FOUND);
}

TEST("many start points are each found, with or without memory for their index") {
    check_with_failures(load_many_starts, check_start);
}

TEST("a start point is the first with its zone and its number") {
    const scn_stage stage = load_many_starts();
    EQUAL(start_id(stage, 1, 5), 1000);
    EQUAL(start_id(stage, 1, 10), 1001);
    EQUAL(start_id(stage, 0, 5), -1);
    EQUAL(start_id(stage, 1, 20), -1);
    EQUAL(start_id(stage, 2, 10), -1);
}
