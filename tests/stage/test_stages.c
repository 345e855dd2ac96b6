/* The layout of stages: order, zones, starts, switches and paths, and what is refused. */
#include "support.h"

#define OBJECTS "jmp/Placement/Common/ObjInfo"
#define ZONES "jmp/Placement/Common/StageObjInfo"
#define PLACE "name:s pos_x:f pos_y:f pos_z:f dir_x:f dir_y:f dir_z:f"

static void add_ordered_stage(void) {
    add_scenario("Main;Child;Unplaced;", 0x8001);
    add_table("jmp/MapParts/Common/MapPartsInfo", "name:s l_id:i", "Coin 3;");
    add_table("jmp/Placement/LayerP/ObjInfo", "name:s l_id:i", "Bell 9;");
    add_table("jmp/Placement/LayerA/ObjInfo", "type:s name:s l_id:i", "Lift Coin 8;");
    add_table("jmp/Placement/LayerA/StageObjInfo", "name:s", "CHILD;");
    add_table("jmp/Placement/LayerA/planetobjinfo", "name:s l_id:i", "Lamp 6;");
    add_table(OBJECTS, "name:s l_id:i ShapeModelNo:h", "Slab 4 0;Slab 5 1;Coin 2 -1;");
    add_table("jmp/Placement/Common/CameraCubeInfo", "name:s l_id:i", "Bell 1;");
    static const char *const ignored[] = {"jmp/Placement/LayerB/ObjInfo",
                                          "jmp/Placement/LayerQ/ObjInfo",
                                          "jmp/Placement/Other/ObjInfo",
                                          "jmp/Debug/Common/ObjInfo",
                                          "jmp/Placement/Common/Old/ObjInfo",
                                          "camera/x",
                                          "jmp/List/x",
                                          "x"};
    for (size_t i = 0; i < COUNT(ignored); i++)
        add_member(ignored[i], make_bytes("?", 1), PLAIN_FILE);
    add_zone("Main");
    add_member("jmp/Placement/Common/DemoObjInfo",
               make_yaz0(make_table("name:s l_id:i", "Walker 7;")), YAZ0_FILE);
    add_table("jmp/ChildObj/Common/ChildObjInfo", "name:s", "Pup;");
    add_file("StageData/Child/ChildMap.arc", make_archive());
}

TEST("rows are placed by pass and group, in either byte order") {
    for (write_little_endian = 0; write_little_endian < 2; write_little_endian++) {
        add_ordered_stage();
        scn_result last = scn_last_error(m);
        scn_stage stage = load_stage("Main", 0);
        EQUAL(scn_last_error(m), last);
        *placed.log = '\0';
        OK(scn_stage_place(m, stage, NULL));
        STRING(placed.log,
               "Bell:1 Lamp:6 Walker:7 Coin:2 Coin:3 Slab:4 Slab:5 Lift:8 Bell:9 +++++++++");
        scn_row row = stage_row(stage, SCN_STAGE_CHILDREN, 0);
        STRING(string_of(&row, "name"), "Pup");
        row = stage_row(stage, SCN_STAGE_ZONES, 2);
        STRING(string_of(&row, "ZoneName"), "Unplaced");
        row = stage_row(stage, SCN_STAGE_SCENARIOS, 0);
        EQUAL(scn_row_int(m, &row, "Main", 0), 0x8001);
        EQUAL(scn_row_zone(m, &row), SCN_NO_ID);
        FAILS(scn_stage_archive(m, stage, 2), 0, SCN_ERR_NOT_FOUND);
    }
}

static void check_three(const float *actual, double x, double y, double z) {
    assert_near(actual[0], x, 1e-4);
    assert_near(actual[1], y, 1e-4);
    assert_near(actual[2], z, 1e-4);
}

static scn_transform place_of(scn_stage stage, scn_size index) {
    scn_transform place;
    scn_row row = stage_row(stage, SCN_STAGE_OBJECTS, index);
    OK(scn_row_transform(m, &row, &place));
    return place;
}

TEST("zones nest, and one can be placed twice") {
    add_scenario("Main;Outer;Inner;", 0);
    add_table(ZONES, PLACE, "Outer 100 0 0 0 0 90;Outer 0 0 0 0 0 0;");
    add_zone("Main");
    add_table(ZONES, PLACE, "Inner 10 0 0 90 0 0;");
    add_zone("Outer");
    add_table(OBJECTS, "name:s pos_y:f scale_x:f SW_A:i SW_B:i SW_DEAD:i", "Coin 1 2 127 1127 -1;");
    add_zone("Inner");
    scn_stage stage = load_stage("Main", 1);
    scn_transform place = place_of(stage, 0);
    check_three(place.position, 100, 10, 1);
    check_three(place.rotation, 90, 0, 90);
    check_three(place.scale, 2, 1, 1);
    check_three(place.axes[1], 0, 0, 1);
    place = place_of(stage, 1);
    check_three(place.position, 10, 0, 1);
    for (scn_size i = 0; i < 2; i++) {
        scn_row row = stage_row(stage, SCN_STAGE_OBJECTS, i);
        EQUAL(scn_row_zone(m, &row), 2);
        EQUAL(scn_row_switch(m, &row, "SW_A"), 639 + 128 * i);
        EQUAL(scn_row_switch(m, &row, "SW_B"), 127);
        EQUAL(scn_row_switch(m, &row, "SW_DEAD"), SCN_NO_ID);
        EQUAL(scn_row_switch(m, &row, "SW_APPEAR"), SCN_NO_ID);
    }
    EQUAL(scn_stage_switch_count(m, stage), 768);
    OK(scn_last_error(m));
}

TEST("angles come back from a zone, at the poles and from many turns") {
    static const double expected[][3] = {
        {30, 90, 0}, {30, -90, 0}, {-170, 80, 135}, {10, -20, -100}, {120, 0, -16}};
    add_scenario("Main;Child;", 0);
    add_table(ZONES, "name:s", "Child;");
    add_zone("Main");
    /* 2^100 is 16 more than a whole number of turns. */
    add_table(
        OBJECTS, "name:s dir_x:f dir_y:f dir_z:f",
        "Coin 40 90 10;Coin 20 -90 10;Coin 190 80 135;Coin 730 340 -460;Coin 120 0 -0x1p100;");
    add_zone("Child");
    scn_stage stage = load_stage("Main", 1);
    for (scn_size i = 0; i < COUNT(expected); i++) {
        scn_transform place = place_of(stage, i);
        check_three(place.rotation, expected[i][0], expected[i][1], expected[i][2]);
    }
}

TEST("the placement chooses the start point") {
    scn_stage stage = load_stage("HarborStage", 2);
    scn_placement placement = {.struct_size = sizeof placement, .budget = 1, .start = 2};
    scn_row row;
    REFUSED(scn_stage_start(m, stage, 1, 1, &row), SCN_ERR_NOT_FOUND);
    REFUSED(scn_stage_place(m, stage, &placement), SCN_ERR_NOT_FOUND);
    SAYS("zone 0 of HarborStage has no start point 2 in scenario 2");
    placement.start = 1;
    while (scn_stage_place(m, stage, &placement) == SCN_PENDING)
        EQUAL(placed.count, placement.done);
    EQUAL(placed.count, 18);
    NEAR(scn_row_float(m, &placed.rows[0], "pos_z", 0), -700);
    placement = (scn_placement){.struct_size = sizeof placement, .flags = SCN_PLACE_NO_PLAYER};
    OK(scn_stage_place(m, stage, &placement));
    EQUAL(placement.total, 17);
    EQUAL(scn_obj_find_by_type(m, PLAYER, NULL, 9), 1);
}

TEST("a path is found in its row's zone, and its points move with that") {
    add_scenario("Main;Child;", 0);
    add_table(ZONES, PLACE, "Child 0 5 0 0 0 90;");
    add_table(OBJECTS, "name:s", "Lift;");
    add_zone("Main");
    add_table("jmp/Path/CommonPathPointInfo.1", "pnt0_x:f", "1;2;inf;");
    add_table("jmp/Path/CommonPathPointInfo.9", "pnt0_x:f", "");
    add_table("jmp/Path/CommonPathPointInfo.x", "pnt0_x:f", "");
    add_table("jmp/Path/CommonPathInfo", "l_id:i", "3;7;7;");
    add_table(OBJECTS, "name:s CommonPath_ID:h", "Lift 7;");
    add_zone("Child");
    scn_stage stage = load_stage("Main", 1);
    scn_row lift = stage_row(stage, SCN_STAGE_OBJECTS, 0);
    scn_row path;
    scn_table points;
    float point[3];
    REFUSED(scn_row_path(m, &lift, 7, &path), SCN_ERR_NOT_FOUND);
    SAYS("ObjInfo, row 0: the row's zone has no path 7");
    lift = stage_row(stage, SCN_STAGE_OBJECTS, 1);
    REFUSED(scn_row_path(m, &lift, -1, &path), SCN_ERR_NOT_FOUND);
    REFUSED(scn_row_path_points(m, &lift, &points), SCN_ERR_KIND);
    OK(scn_row_path(m, &lift, scn_row_int(m, &lift, "CommonPath_ID", -1), &path));
    OK(scn_row_path_points(m, &path, &points));
    scn_row row = row_of(&points, 1);
    OK(scn_row_point(m, &row, "pnt0", point));
    check_three(point, 0, 7, 0);
    REFUSED(scn_row_point(m, &row, NULL, point), SCN_ERR_INVALID);
    REFUSED(scn_row_point(m, &row, repeated("x", 254), point), SCN_ERR_TOO_BIG);
    row = row_of(&points, 2);
    REFUSED(scn_row_point(m, &row, "pnt0", point), SCN_ERR_CORRUPT);
    path = stage_row(stage, SCN_STAGE_PATHS, 0);
    REFUSED(scn_row_path_points(m, &path, &points), SCN_ERR_NOT_FOUND);
    SAYS("no CommonPathPointInfo.0");
}

static void stage_refused(scn_result error, const char *cause) {
    scn_stage stage = start_stage("Main", 1);
    REFUSED(scn_load_poll(m, stage, 0), error);
    SAYS(cause);
    REFUSED(scn_stage_place(m, stage, NULL), error);
    SAYS(cause);
    OK(scn_load_release(m, stage));
    assert_true(scn_alive(m, level) && !placed.count);
}

static void main_zone_refused(const char *path, const char *columns, const char *rows,
                              const char *cause) {
    add_table(path, columns, rows);
    add_zone("Main");
    stage_refused(SCN_ERR_CORRUPT, cause);
}

TEST("bad scenario archives") {
    static const char *const bad_names[] = {"Main;-;", "Main;a/b;", "Main;a\\b;", "Main;..;"};
    stage_refused(SCN_ERR_NOT_FOUND, "StageData/Main/MainScenario.arc: there is no such file");
    add_zone("Main/MainScenario");
    stage_refused(SCN_ERR_CORRUPT, "no ZoneList.bcsv");
    add_scenario("", 0);
    stage_refused(SCN_ERR_CORRUPT, "no row with a ZoneName");
    add_scenario("Other;Main;", 0);
    stage_refused(SCN_ERR_CORRUPT, "the first zone is \"Other\"");
    add_scenario(repeated("Main;", 1001), 0);
    stage_refused(SCN_ERR_TOO_BIG, "1000 zones");
    for (size_t i = 0; i < COUNT(bad_names); i++) {
        add_scenario(bad_names[i], 0);
        stage_refused(SCN_ERR_CORRUPT, "ZoneList.bcsv, row 1: a zone's name is");
    }
    add_table("ZoneList.bcsv", "ZoneName:s", "Main;");
    add_table("ScenarioData.bcsv", "ScenarioNo:i Main:f", "1 1;");
    add_zone("Main/MainScenario");
    stage_refused(SCN_ERR_CORRUPT, "column Main is not an integer");
    REFUSED(scn_load_poll(m, start_stage("HarborStage", 3), 0), SCN_ERR_NOT_FOUND);
    SAYS("there is no scenario 3");
}

TEST("bad zones") {
    add_scenario("Main;Child;", 0);
    stage_refused(SCN_ERR_NOT_FOUND, "StageData/Main.arc: there is no such file");
    main_zone_refused(ZONES, "name:s", "Lost;",
                      "StageObjInfo, row 0: ZoneList has no zone \"Lost\"");
    main_zone_refused(ZONES, "name:s", "main;", "a zone contains itself");
    add_table(ZONES, "name:s", "Main;");
    add_zone("Child");
    main_zone_refused(ZONES, "name:s", "Child;",
                      "Child.arc:/" ZONES ", row 0: a zone contains itself");
    add_table(OBJECTS, "name:s pos_x:f", "Coin 3e38;");
    add_zone("Child");
    main_zone_refused(ZONES, "name:s pos_x:f", "Child 3e38;", "not finite");
    add_member(OBJECTS, make_bytes("?", 1), PLAIN_FILE);
    add_zone("Main");
    stage_refused(SCN_ERR_CORRUPT, "Main.arc:/" OBJECTS ": the BCSV header is truncated");
}

TEST("bad rows") {
    add_scenario("Main;", 0);
    main_zone_refused(OBJECTS, "name:s dir_y:f", "Coin 0;Coin nan;",
                      "row 1: the transform is not finite");
    main_zone_refused(OBJECTS, "name:s scale_z:f", "Coin -inf;", "not finite");
    main_zone_refused(OBJECTS, "name:s pos_x:i", "Coin 1;", "pos_x is not a float");
    main_zone_refused(OBJECTS, "name:s SW_A:f", "Coin 1;", "SW_A is not an integer");
    main_zone_refused(OBJECTS, "name:s SW_A:i", "Coin 128;", "SW_A is 128");
    main_zone_refused(OBJECTS, "name:s SW_APPEAR:i", "Coin 999;", "SW_APPEAR is 999");
    main_zone_refused(OBJECTS, "name:s SW_AWAKE:i", "Coin 1128;", "SW_AWAKE is 1128");
    bytes table = make_table("name:s", "x;");
    bytes longer = make_bytes(NULL, table.size + 255);
    memcpy(longer.data, table.data, table.size);
    memset(longer.data + table.size - 1, 'x', 255);
    add_member(OBJECTS, longer, PLAIN_FILE);
    add_zone("Main");
    stage_refused(SCN_ERR_TOO_BIG, "255 bytes");
    add_table(OBJECTS, "name:s SW_OWN:i", "Coin 500;Ghost 0;");
    add_zone("Main");
    scn_stage stage = load_stage("Main", 1);
    scn_row row = stage_row(stage, SCN_STAGE_OBJECTS, 0);
    FAILS(scn_row_switch(m, &row, "SW_OWN"), SCN_NO_ID, SCN_ERR_CORRUPT);
    REFUSED(scn_stage_place(m, stage, NULL), SCN_ERR_NOT_FOUND);
    SAYS("StageData/Main.arc:/" OBJECTS ", row 1: no object type is named \"Ghost\"");
    EQUAL(placed.count, 0);
}
