/* Bad Yaz0, RARC and BCSV: each fault has its own code and words, and costs little memory. */
#include "support.h"

static void archive_refused(bytes archive, scn_result error, const char *cause) {
    scn_load_release(m, scn_archive_load(m, "", 0));
    long before = heap.bytes;
    FAILS(open_archive(archive), 0, error);
    SAYS(cause);
    add_file("bad.arc", archive);
    scn_archive load = scn_archive_load(m, "bad.arc", 0);
    while (scn_load_poll(m, load, 5) == SCN_PENDING) continue;
    assert_in_range(heap.bytes - before, 0, 2048 + 3 * archive.size);
    REFUSED(scn_load_poll(m, load, 0), error);
    SAYS("bad.arc: ");
    FAILS(scn_archive_count(m, load), 0, error);
    SAYS(cause);
    OK(scn_load_release(m, load));
    EQUAL(heap.bytes, before);
}
#define CORRUPT(archive, cause) archive_refused(archive, SCN_ERR_CORRUPT, cause)

static bytes stream(uint32_t size, const char *groups, size_t length) {
    bytes made = make_bytes(NULL, 16 + length);
    memcpy(made.data + 16, groups, length);
    return patched(patched(made, 0, 4, 0x59617A30), 4, 4, size);
}

TEST("Yaz0") {
    CORRUPT(cut(stream(0, "", 0), 15), "header is truncated");
    CORRUPT(stream(2,
                   "\xFF"
                   "A",
                   2),
            "data is truncated");
    CORRUPT(stream(9,
                   "\xFF"
                   "ABCDEFGH",
                   9),
            "data is truncated");
    CORRUPT(stream(9,
                   "\xFF"
                   "ABCDEFGH\xFF",
                   10),
            "data is truncated");
    CORRUPT(stream(9,
                   "\x80"
                   "A\x10",
                   3),
            "data is truncated");
    CORRUPT(stream(19,
                   "\x80"
                   "A\x00\x00",
                   4),
            "data is truncated");
    CORRUPT(stream(4,
                   "\x80"
                   "A\x10\x01",
                   4),
            "starts before the data");
    CORRUPT(stream(3,
                   "\x80"
                   "A\x10\x00",
                   4),
            "passes the declared size");
    CORRUPT(stream(SCN_DEFAULT_MAX_SIZE,
                   "\x80"
                   "A\x10\x00",
                   4),
            "data is truncated");
    archive_refused(stream(SCN_DEFAULT_MAX_SIZE + 1, "", 0), SCN_ERR_TOO_BIG, "past the limit");
    CORRUPT(stream(0, "", 0), "empty");
    CORRUPT(make_yaz0(fixture("rarc/little.arc")), "magic");
}

/* Nodes: the root and "d". Entries: d, a and d/b. Names: "root", "d", "b" and "a". */
static bytes sample(void) {
    add_member("d/b", make_bytes("bbbb", 4), PLAIN_FILE);
    add_member("a", make_bytes("aaaa", 4), PLAIN_FILE);
    return make_archive();
}
enum { INFO = 32, ROOT = 64, NODE_D = 80, ENTRY_D = 96, ENTRY_A = 116, NAMES = 156, NAME_A = 165 };

TEST("RARC's header") {
    bytes good = sample();
    EQUAL(scn_archive_count(m, open_archive(good)), 3);
    CORRUPT(cut(good, 0), "empty");
    CORRUPT(patched(good, 0, 1, 'S'), "magic");
    archive_refused(patched(good, 0, 4, 0x59617930), SCN_ERR_UNSUPPORTED, "Yay0");
    CORRUPT(cut(good, 31), "header is truncated");
    CORRUPT(cut(good, good.size - 1), "archive is truncated");
    CORRUPT(patched(good, 4, 4, 63), "no room for its header");
    CORRUPT(patched(good, 8, 4, good.size - 31), "info block");
    CORRUPT(patched(good, INFO, 4, 0), "no root");
    FAILS(scn_archive_open(m, good.data, good.size, good.size - 1), 0, SCN_ERR_TOO_BIG);
    assert_true(scn_archive_open(m, good.data, good.size, good.size));
    assert_true(scn_archive_open(m, good.data, good.size, UINT32_MAX));
}

TEST("RARC's parts, with sums and products that wrap in 32 bits") {
    static const char *const parts[] = {"nodes", "entries", "string table"};
    bytes good = sample();
    for (size_t i = 0; i < 3; i++) {
        CORRUPT(patched(good, INFO + 8 * i, 4, 0x40000001), parts[i]);
        CORRUPT(patched(good, INFO + 8 * i + 4, 4, UINT32_MAX), parts[i]);
    }
    CORRUPT(patched(good, 12, 4, UINT32_MAX), "file data is outside");
    CORRUPT(patched(good, 16, 4, 9), "file data is outside");
    CORRUPT(patched(good, ENTRY_A + 12, 4, 5), "a file is outside");
    CORRUPT(patched(good, ENTRY_A + 8, 4, UINT32_MAX), "a file is outside");
    CORRUPT(patched(good, NODE_D + 10, 2, 2), "pass the entry count");
    CORRUPT(patched(good, ROOT + 12, 4, UINT32_MAX), "pass the entry count");
}

TEST("RARC's names") {
    bytes good = sample();
    CORRUPT(patched(good, ENTRY_A + 5, 3, 11), "outside the string table");
    CORRUPT(patched(good, ROOT + 4, 4, 11), "outside the string table");
    CORRUPT(patched(good, NAME_A + 1, 1, 'x'), "no NUL");
    CORRUPT(patched(good, NAME_A, 1, 0), "empty");
    CORRUPT(patched(good, NAME_A, 1, '/'), "has a /");
    CORRUPT(patched(good, NAME_A, 1, '.'), "a file is named .");
    add_member(repeated("x", 255), good, PLAIN_FILE);
    assert_true(open_archive(make_archive()));
    add_member(repeated("x", 256), good, PLAIN_FILE);
    archive_refused(make_archive(), SCN_ERR_TOO_BIG, "255 bytes");
}

TEST("RARC's tree") {
    bytes good = sample();
    CORRUPT(patched(good, ENTRY_D + 8, 4, 2), "node does not exist");
    CORRUPT(patched(good, ENTRY_D + 8, 4, 0), "contains itself");
    CORRUPT(patched(patched(good, ENTRY_A + 4, 1, 2), ENTRY_A + 8, 4, 1), "listed twice");
    CORRUPT(patched(good, NODE_D + 12, 4, 1), "overlap");
    CORRUPT(patched(good, ENTRY_A + 4, 1, 0x13), "both or neither");
    CORRUPT(patched(good, ENTRY_A + 4, 1, 0x10), "both or neither");
    CORRUPT(patched(good, ENTRY_A + 4, 1, YAZ0_FILE), "lacks its magic");
    add_member(repeated("d/", 510), good, 0);
    CORRUPT(make_archive(), "empty");
    add_member(repeated("d/", 512), good, PLAIN_FILE);
    archive_refused(make_archive(), SCN_ERR_TOO_BIG, "nest too deep");
}

TEST("a packed file is refused when it is read, and counts once against the limit") {
    scn_size size = 1;
    add_member("yay0", make_bytes("Yay0", 4), 0x15);
    add_member("cut", cut(fixture("yaz0/text.yaz0"), 100), YAZ0_FILE);
    add_member("text", fixture("yaz0/text.yaz0"), YAZ0_FILE);
    add_member("run", fixture("yaz0/run.yaz0"), YAZ0_FILE);
    bytes made = make_archive();
    scn_archive archive = scn_archive_open(m, made.data, made.size, made.size + 873 + 661);
    FAILS(scn_archive_read(m, archive, 0, &size), NULL, SCN_ERR_UNSUPPORTED);
    EQUAL(size, 0);
    FAILS(scn_archive_read(m, archive, 1, &size), NULL, SCN_ERR_CORRUPT);
    SAYS("/cut: the Yaz0 data is truncated");
    const void *text = scn_archive_read(m, archive, 2, &size);
    EQUAL(size, 873);
    assert_ptr_equal(scn_archive_read(m, archive, 2, NULL), text);
    FAILS(scn_archive_read(m, archive, 3, &size), NULL, SCN_ERR_TOO_BIG);
}

static void table_refused(bytes content, scn_result error, const char *cause) {
    scn_table table;
    REFUSED(scn_table_open_bcsv(m, content.data, content.size, 0, &table), error);
    SAYS(cause);
    add_member("t", content, PLAIN_FILE);
    REFUSED(scn_archive_table(m, open_archive(make_archive()), 0, &table), error);
    SAYS("/t: ");
    SAYS(cause);
}
#define BAD_TABLE(content, cause) table_refused(content, SCN_ERR_CORRUPT, cause)

TEST("BCSV") {
    enum { FIELD_ID = 16, FIELD_NAME = 28, LAST_NAME = 52 };
    bytes good = make_table("l_id:i name:s", "1 a;2 b;");
    BAD_TABLE(cut(good, 15), "truncated");
    BAD_TABLE(patched(good, 0, 4, 0x80000000), "negative");
    BAD_TABLE(patched(good, 4, 4, 0x80000000), "negative");
    BAD_TABLE(patched(good, 4, 4, 3), "fields pass");
    BAD_TABLE(patched(good, 4, 4, 0x40000000), "fields pass");
    BAD_TABLE(patched(good, 0, 4, 3), "rows pass");
    BAD_TABLE(patched(good, 0, 4, 0x20000000), "rows pass");
    BAD_TABLE(patched(good, 12, 4, 0), "size 0");
    BAD_TABLE(patched(good, FIELD_NAME + 8, 2, 5), "passes the row size");
    BAD_TABLE(patched(good, FIELD_ID + 11, 1, 7), "unknown type");
    BAD_TABLE(patched(good, FIELD_ID + 10, 1, 32), "shift");
    BAD_TABLE(patched(good, LAST_NAME, 4, 4), "outside the pool");
    BAD_TABLE(cut(good, good.size - 1), "no NUL");
    table_refused(make_table(repeated("c%d:i ", 1025), ""), SCN_ERR_TOO_BIG, "1024 columns");
}

TEST("BCSV is not read as another kind") {
    bytes content = make_table("l_id:i pos_x:i size:f", "1 2 3;");
    scn_table table;
    scn_transform place;
    OK(scn_table_open_bcsv(m, content.data, content.size, 0, &table));
    scn_row row = row_of(&table, 0);
    FAILS(scn_row_int(m, &row, "size", 9), 9, SCN_ERR_KIND);
    FAILS(scn_row_float(m, &row, "l_id", 9), 9, SCN_ERR_KIND);
    FAILS(scn_row_string(m, &row, "l_id", NULL, NULL, 0), 0, SCN_ERR_KIND);
    REFUSED(scn_row_transform(m, &row, &place), SCN_ERR_KIND);
    EQUAL(scn_row_column(m, &row, 3, NULL, 0), 0);
}

TEST("every truncation of a fixture is refused") {
    bytes plain = fixture("rarc/plain.arc");
    bytes packed = fixture("rarc/little.arc");
    for (uint32_t size = 0; size < plain.size; size++) {
        FAILS(open_archive(cut(plain, size)), 0, SCN_ERR_CORRUPT);
        if (size < packed.size) FAILS(open_archive(cut(packed, size)), 0, SCN_ERR_CORRUPT);
    }
}
