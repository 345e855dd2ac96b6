/* The life of a load: polls, releases, sharing, snapshots, and failures of memory and files. */
#include "support.h"

static scn_stage_config harbor(void) {
    return (scn_stage_config){.struct_size = sizeof(scn_stage_config), .name = "HarborStage"};
}

TEST("a load keeps to its budget, and outlives its scene") {
    scn_stage stage = start_stage("HarborStage", 1);
    int polls = 1;
    int advances = 0;
    EQUAL(disk.reads, 0);
    for (scn_count shown = 0; scn_load_poll(m, stage, 256) == SCN_PENDING; polls++) {
        REFUSED(scn_stage_place(m, stage, NULL), SCN_ERR_BUSY);
        OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
        advances += scn_load_progress(m, stage) > shown;
        shown = scn_load_progress(m, stage);
    }
    assert_in_range(disk.largest_read, 1, 256);
    assert_in_range(polls, (7264 + 4320 + 448) / 512, 200);
    assert_true(advances > polls / 2);
    disk.reads = 0;
    OK(scn_stage_place(m, stage, NULL));
    OK(scn_load_poll(m, stage, 1));
    EQUAL(placed.count, 19);
    EQUAL(disk.reads, 0);
}

TEST("a load can be cancelled after any poll") {
    OK(scn_load_release(m, start_stage("HarborStage", 1)));
    long before = heap.bytes;
    scn_result result = SCN_PENDING;
    for (int polls = 1; result == SCN_PENDING; polls++) {
        scn_stage stage = start_stage("HarborStage", 1);
        for (int i = 0; i < polls; i++) result = scn_load_poll(m, stage, 200);
        OK(scn_load_release(m, stage));
        EQUAL(heap.bytes, before);
    }
    OK(result);
}

TEST("a release makes handles, tables and rows stale") {
    scn_stage stage = load_stage("HarborStage", 1);
    scn_archive archive = scn_stage_archive(m, stage, 1);
    scn_table objects = list_of(stage, SCN_STAGE_OBJECTS);
    scn_table file;
    scn_row row = row_of(&objects, 0);
    scn_transform place;
    OK(scn_load_release(m, stage));
    REFUSED(scn_load_release(m, stage), SCN_ERR_STALE);
    REFUSED(scn_load_poll(m, stage, 0), SCN_ERR_STALE);
    FAILS(scn_load_progress(m, stage), 0, SCN_ERR_STALE);
    FAILS(scn_stage_archive(m, stage, 0), 0, SCN_ERR_STALE);
    FAILS(scn_stage_switch_count(m, stage), 0, SCN_ERR_STALE);
    REFUSED(scn_stage_table(m, stage, 0, &file), SCN_ERR_STALE);
    REFUSED(scn_table_place(m, &objects, NULL), SCN_ERR_STALE);
    FAILS(scn_row_int(m, &row, "l_id", 9), 9, SCN_ERR_STALE);
    REFUSED(scn_row_transform(m, &row, &place), SCN_ERR_STALE);
    REFUSED(scn_row_path(m, &row, 0, &row), SCN_ERR_STALE);
    REFUSED(scn_row_path_points(m, &row, &file), SCN_ERR_STALE);
    OK(scn_archive_table(m, archive, scn_archive_find(m, archive, "jmp/placement/common/objinfo"),
                         &file));
    row = row_of(&file, 2);
    STRING(string_of(&row, "name"), "Bell");
    OK(scn_load_release(m, archive));
    FAILS(scn_row_kind(m, &row, "name"), SCN_KIND_NONE, SCN_ERR_STALE);
    FAILS(scn_archive_find(m, archive, "jmp"), SCN_NO_ID, SCN_ERR_STALE);
}

static scn_stage doomed;

static scn_result release_stage(const scn_row *row) {
    (void)row;
    return scn_load_release(m, doomed);
}

TEST("an init may release the stage that is being placed") {
    doomed = load_stage("HarborStage", 1);
    placed.on_init = release_stage;
    REFUSED(scn_stage_place(m, doomed, NULL), SCN_ERR_STALE);
    EQUAL(placed.count, 1);
}

TEST("bad handles and arguments") {
    scn_stage stage = load_stage("HarborStage", 1);
    scn_archive archive = open_archive(fixture("rarc/plain.arc"));
    scn_table table = {0};
    scn_row row = stage_row(stage, SCN_STAGE_OBJECTS, 0);
    FAILS(scn_archive_count(m, stage), 0, SCN_ERR_KIND);
    REFUSED(scn_stage_place(m, archive, NULL), SCN_ERR_KIND);
    REFUSED(scn_load_release(m, level), SCN_ERR_KIND);
    FAILS(scn_table_count(m, &table), 0, SCN_ERR_INVALID);
    REFUSED(scn_stage_table(m, stage, 7, &table), SCN_ERR_INVALID);
    REFUSED(scn_row_transform(m, &row, NULL), SCN_ERR_INVALID);
    REFUSED(scn_row_path(m, NULL, 0, &row), SCN_ERR_INVALID);
    REFUSED(scn_table_open_bcsv(m, NULL, 16, 0, &table), SCN_ERR_INVALID);
    FAILS(scn_archive_open(m, NULL, 1, 0), 0, SCN_ERR_INVALID);
    FAILS(scn_archive_load(m, NULL, 0), 0, SCN_ERR_INVALID);
    FAILS(scn_archive_load(m, repeated("x", SCN_MAX_PATH), 0), 0, SCN_ERR_TOO_BIG);
    FAILS(scn_archive_find(m, archive, NULL), SCN_NO_ID, SCN_ERR_INVALID);
    FAILS(scn_archive_find(m, archive, "note.txt/x"), SCN_NO_ID, SCN_ERR_NOT_FOUND);
    FAILS(scn_archive_read(m, archive, scn_archive_find(m, archive, "deep"), NULL), NULL,
          SCN_ERR_NOT_FOUND);
    SAYS("no \"deep\"");
    FAILS(scn_archive_read(m, archive, scn_archive_find(m, archive, "hollow"), NULL), NULL,
          SCN_ERR_KIND);
    FAILS(scn_archive_path(m, archive, 99, NULL, 0), 0, SCN_ERR_NOT_FOUND);
    FAILS(scn_stage_load(m, NULL), 0, SCN_ERR_INVALID);
    FAILS(start_stage(NULL, 1), 0, SCN_ERR_INVALID);
    FAILS(start_stage("../x", 1), 0, SCN_ERR_INVALID);
    scn_stage_config config = harbor();
    config.share = archive;
    FAILS(scn_stage_load(m, &config), 0, SCN_ERR_KIND);
    config.directory = repeated("x", 256);
    FAILS(scn_stage_load(m, &config), 0, SCN_ERR_TOO_BIG);
    EQUAL(scn_column_hash(NULL), 0);
}

TEST("no manager") {
    scn_stage_config config = harbor();
    scn_table table = list_of(load_stage("HarborStage", 1), SCN_STAGE_OBJECTS);
    scn_row row = row_of(&table, 0);
    EQUAL(scn_stage_load(NULL, &config), 0);
    EQUAL(scn_archive_load(NULL, "x", 0), 0);
    EQUAL(scn_archive_open(NULL, "x", 1, 0), 0);
    EQUAL(scn_load_poll(NULL, 1, 0), SCN_ERR_INVALID);
    EQUAL(scn_archive_table(NULL, 1, SCN_NO_ID, &table), SCN_ERR_INVALID);
    EQUAL(scn_table_place(NULL, &table, NULL), SCN_ERR_INVALID);
    EQUAL(scn_stage_place(NULL, 1, NULL), SCN_ERR_INVALID);
    EQUAL(scn_row_int(NULL, &row, "l_id", 9), 9);
    OK(scn_row_open(m, (const scn_cell[]){SCN_CELL_STRING("l_id", ""), SCN_CELL_END}, &row));
    EQUAL(scn_row_int(NULL, &row, "l_id", 9), 9);
}

TEST("another scenario shares the archives of a stage that is held") {
    scn_stage_config config = harbor();
    config.share = load_stage("HarborStage", 1);
    config.scenario = 2;
    disk.reads = 0;
    scn_stage second = scn_stage_load(m, &config);
    scn_stage third = scn_stage_load(m, &config);
    OK(scn_load_poll(m, second, 0));
    EQUAL(disk.reads, 0);
    config.directory = "Elsewhere";
    REFUSED(scn_load_poll(m, scn_stage_load(m, &config), 0), SCN_ERR_NOT_FOUND);
    SAYS("Elsewhere/HarborStage/HarborStageScenario.arc");
    OK(scn_load_release(m, config.share));
    OK(scn_load_poll(m, third, 0));
    OK(scn_stage_place(m, second, NULL));
    OK(scn_stage_place(m, third, NULL));
    EQUAL(placed.count, 2 * 18);
}

TEST("the limits count the whole stage, shared or not") {
    scn_stage_config config = harbor();
    for (int round = 0; round < 2; round++) {
        config.max_size = 7264 + 4320 + 448 - 1;
        REFUSED(scn_load_poll(m, scn_stage_load(m, &config), 0), SCN_ERR_TOO_BIG);
        SAYS("TowerZone.arc: its 4320 unpacked bytes are past the limit");
        config.max_size++;
        config.share = scn_stage_load(m, &config);
        OK(scn_load_poll(m, config.share, 0));
    }
    config.max_rows = 20;
    REFUSED(scn_load_poll(m, scn_stage_load(m, &config), 0), SCN_ERR_TOO_BIG);
    SAYS("limit of 20 rows");
}

TEST("each read fails in turn") {
    load_stage("HarborStage", 1);
    for (long broken = disk.reads; broken; broken--) {
        disk = (struct disk){.broken_read = broken};
        REFUSED(scn_load_poll(m, start_stage("HarborStage", 1), 0), SCN_ERR_IO);
        SAYS(".arc: the file cannot be read");
    }
}

TEST("a file that shrinks, a long path, and no backend") {
    bytes plain = fixture("rarc/plain.arc");
    add_file("a", plain);
    scn_archive archive = scn_archive_load(m, "a", 0);
    EQUAL(scn_load_poll(m, archive, 600), SCN_PENDING);
    add_file("a", cut(plain, 1000));
    REFUSED(scn_load_poll(m, archive, 0), SCN_ERR_IO);
    REFUSED(scn_load_poll(m, scn_archive_load(m, repeated("a/", 400), 0), 0), SCN_ERR_NOT_FOUND);
    SAYS("a/: there is no such file");
    OK(scn_backend_set(m, NULL));
    REFUSED(scn_load_poll(m, scn_archive_load(m, "a", 0), 0), SCN_ERR_UNSUPPORTED);
}

static scn_result use_everything(scn_handle *loads) {
    loads[0] = start_stage("Main", 1);
    if (!loads[0] || scn_load_poll(m, loads[0], 0) < 0) return scn_last_error(m);
    loads[1] = scn_stage_archive(m, loads[0], 1);
    if (loads[1]) loads[2] = open_archive(fixture("rarc/plain.arc"));
    if (!loads[2] ||
        !scn_archive_read(m, loads[2], scn_archive_find(m, loads[2], "packed/text.szs"), NULL))
        return scn_last_error(m);
    return SCN_OK;
}

TEST("each allocation fails in turn") {
    add_scenario("Main;Child;", 0);
    add_table("jmp/Placement/Common/StageObjInfo", "name:s", repeated("Child;", 9));
    add_zone("Main");
    add_table("jmp/Path/CommonPathInfo", "l_id:i", "0;");
    add_member("jmp/Path/CommonPathPointInfo.0", make_yaz0(make_table("pnt0_x:f", "0;")),
               YAZ0_FILE);
    add_table("jmp/Placement/Common/ObjInfo", "name:s", "Coin;Lamp;");
    add_file("StageData/Child/ChildMap.arc", make_yaz0(make_archive()));
    long failures = 0;
    for (;; failures++) {
        scn_handle loads[3] = {0};
        long before = heap.bytes;
        heap.fail_at = heap.requests + failures + 1;
        scn_result result = use_everything(loads);
        if (heap.requests < heap.fail_at) {
            OK(result);
            break;
        }
        EQUAL(result, SCN_ERR_MEMORY);
        for (size_t i = 0; i < COUNT(loads); i++) scn_load_release(m, loads[i]);
        EQUAL(heap.bytes, before);
    }
    heap.fail_at = 0;
    assert_true(failures > 30);
}

TEST("a snapshot rewinds a load, and a row from after it reads nothing that is freed") {
    bytes block = make_bytes(NULL, 100000);
    bytes saved = make_bytes(NULL, block.size);
    restart_with(&(scn_config){
        .struct_size = sizeof(scn_config), .block = block.data, .block_size = block.size});
    scn_stage stage = start_stage("HarborStage", 1);
    EQUAL(scn_load_poll(m, stage, 5000), SCN_PENDING);
    scn_count progress = scn_load_progress(m, stage);
    OK(scn_snapshot_save(m, saved.data, saved.size));
    scn_row late = stage_row(load_stage("HarborStage", 1), SCN_STAGE_OBJECTS, 1);
    OK(scn_load_release(m, stage));
    OK(scn_snapshot_restore(m, saved.data, saved.size));
    EQUAL(scn_load_progress(m, stage), progress);
    FAILS(scn_row_int(m, &late, "l_id", 9), 9, SCN_ERR_STALE);
    add_scenario("Main;", 0);
    add_zone("Main");
    load_stage("Main", 1);
    FAILS(scn_row_int(m, &late, "l_id", 9), 9, SCN_ERR_INVALID);
    OK(scn_load_poll(m, stage, 0));
    OK(scn_stage_place(m, stage, NULL));
    EQUAL(placed.count, 19);
}
