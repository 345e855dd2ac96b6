/* Work and memory follow a stage's size. Work is counted in polls. The cases that share bytes are
 * so large that reading them once for each use would not end within the test's time. */
#include "support.h"

#define OBJECTS "jmp/Placement/Common/ObjInfo"
#define ZONES "jmp/Placement/Common/StageObjInfo"

struct cost {
    long polls, bytes;
};

static struct cost cost_of_load(scn_result expected, scn_size objects) {
    long before = heap.bytes;
    struct cost cost = {0, 0};
    scn_stage stage = start_stage("Main", 1);
    scn_result result = SCN_PENDING;
    for (; result == SCN_PENDING; cost.polls++) {
        result = scn_load_poll(m, stage, 1000);
        if (heap.bytes - before > cost.bytes) cost.bytes = heap.bytes - before;
    }
    EQUAL(result, expected);
    if (result == SCN_OK) {
        scn_table table = list_of(stage, SCN_STAGE_OBJECTS);
        EQUAL(scn_table_count(m, &table), objects);
    }
    OK(scn_load_release(m, stage));
    return cost;
}

static void check_linear(void (*add_stage)(int objects)) {
    add_stage(1000);
    struct cost few = cost_of_load(SCN_OK, 1000);
    add_stage(10000);
    struct cost many = cost_of_load(SCN_OK, 10000);
    assert_in_range(many.polls, few.polls * 8, few.polls * 12);
    assert_in_range(many.bytes, few.bytes * 7, few.bytes * 12);
}

static void add_distinct_names(int objects) {
    add_scenario("Main;", 0);
    add_table(OBJECTS, "name:s l_id:i", repeated("Thing%d %d;", objects));
    add_table("jmp/Path/CommonPathInfo", "l_id:i", repeated("%d;", objects));
    add_zone("Main");
}

static void add_many_copies(int objects) {
    add_scenario("Main;Child;", 0);
    add_table(ZONES, "name:s", repeated("Child;", objects));
    add_zone("Main");
    add_table(OBJECTS, "name:s", "Coin;");
    add_zone("Child");
}

static void add_shared_tables(bytes table, int count) {
    char path[64];
    add_scenario("Main;", 0);
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, OBJECTS "%d", i);
        add_member(path, table, PLAIN_FILE);
    }
    add_zone("Main");
}

static void add_many_tables(int objects) {
    add_shared_tables(make_table("name:s", "Coin;"), objects);
}

TEST("many names and paths") { check_linear(add_distinct_names); }

TEST("a zone that is placed many times, and read once") {
    check_linear(add_many_copies);
    assert_in_range(disk.bytes, 1, 11000 * 10 + 2000);
}

TEST("many tables") { check_linear(add_many_tables); }

/* Each row's string starts one byte further into the same long text, in all 1024 columns. */
static bytes overlapping_strings(uint32_t rows, uint32_t text_size) {
    bytes head = patched(patched(make_table(repeated("c%d:s ", 1024), ""), 0, 4, rows), 12, 4, 4);
    bytes table = make_bytes(NULL, head.size + rows * 4 + text_size + 1);
    memcpy(table.data, head.data, head.size);
    for (size_t field = 0; field < 1024; field++) memset(table.data + 16 + field * 12 + 8, 0, 2);
    for (uint32_t i = 0; i < rows * 4; i++)
        table.data[head.size + i] = (uint8_t)(i / 4 >> (24 - i % 4 * 8));
    memset(table.data + head.size + rows * 4, 'x', text_size);
    return table;
}

TEST("overlapping strings in overlapping columns") {
    add_shared_tables(overlapping_strings(100000, 4000000), 1);
    assert_in_range(cost_of_load(SCN_OK, 100000).bytes, 1, 12000000);
}

TEST("files that share one large table count against the limit") {
    add_shared_tables(overlapping_strings(1, 4000000), 20000);
    cost_of_load(SCN_ERR_TOO_BIG, 0);
    SAYS("tables are past the limit of 67108864 bytes");
}

TEST("zones that double at each level meet a limit") {
    char name[16];
    char rows[32];
    add_scenario("Main;Z0;Z1;Z2;Z3;Z4;Z5;Z6;Z7;Z8;Z9;Z10;Z11;Z12;Z13;Z14;Z15;Z16;Z17;Z18;Z19;", 0);
    for (int depth = 0; depth < 20; depth++) {
        snprintf(name, sizeof name, "Z%d", depth - 1);
        snprintf(rows, sizeof rows, "Z%d;Z%d;", depth, depth);
        add_table(ZONES, "name:s", rows);
        add_zone(depth ? name : "Main");
    }
    assert_in_range(cost_of_load(SCN_ERR_TOO_BIG, 0).bytes, 1, 10000000);
    SAYS("65536 placed zones");
}

TEST("a large zone that is placed many times meets a limit") {
    add_many_copies(2000);
    add_table(OBJECTS, "name:s", repeated("Coin;", 2000));
    add_zone("Child");
    scn_stage_config config = {.struct_size = sizeof config, .name = "Main", .max_rows = 50000};
    REFUSED(scn_load_poll(m, scn_stage_load(m, &config), 0), SCN_ERR_TOO_BIG);
    SAYS("Child.arc: the stage is past the limit of 50000 rows");
}
