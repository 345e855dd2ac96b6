/* The headless backend's files, which are the SDL2 backend's too. */
#define _XOPEN_SOURCE 700
#include "../harness.h"

#include <ftw.h>
#include <scene/backend/headless.h>
#include <scene/scene.h>
#include <scene/stage.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define STORED FIXTURES "/StageData/"

static char folder[32], logged[256];
static scn_headless *headless;

static void keep_line(void *user, const char *line) {
    (void)user;
    (void)snprintf(logged, sizeof logged, "%s", line);
}

static void use_root(const char *root) {
    const scn_headless_config config = {
        .struct_size = sizeof config, .root = root, .log = keep_line};
    scn_headless_destroy(headless);
    headless = scn_headless_create(&config);
}

int set_up(void **state) {
    (void)state;
    (void)snprintf(folder, sizeof folder, "/tmp/scene-files-XXXXXX");
    use_root(folder);
    return !mkdtemp(folder) || chdir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int tear_down(void **state) {
    (void)state;
    scn_headless_destroy(headless);
    headless = NULL;
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void make_folder(const char *path) { EQUAL(mkdir(path, 0700), 0); }

static void make_file(const char *path, size_t size) {
    if (access(path, F_OK) == 0) skip(); /* This file system ignores case. */
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    EQUAL(fwrite("123456789", 1, size, file), size);
    EQUAL(fclose(file), 0);
}

/* The bytes from an offset on, or the error. */
static int32_t length_from(const char *path, uint32_t offset) {
    const scn_backend *backend = scn_headless_backend(headless);
    char bytes[16];
    uint32_t size;
    return backend->read_file(backend->user, path, offset, bytes, sizeof bytes, &size);
}

static int32_t length_of(const char *path) { return length_from(path, 0); }

TEST("stage-file-in-another-case") {
    static const scn_scene_type type = {.struct_size = sizeof type};
    const scn_stage_config config = {.struct_size = sizeof config, .name = "Harbor", .scenario = 1};
    make_folder("stagedata");
    make_folder("stagedata/HARBOR");
    EQUAL(symlink(STORED "Harbor.arc", "stagedata/Harbor.ARC"), 0);
    EQUAL(symlink(STORED "Tower.arc", "stagedata/tower.arc"), 0);
    EQUAL(symlink(STORED "Harbor/HarborScenario.arc", "stagedata/HARBOR/harborscenario.arc"), 0);
    scn_manager *m = scn_manager_create(NULL);
    OK(scn_backend_set(m, scn_headless_backend(headless)));
    OK(scn_scene_register(m, 0, &type));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    scn_stage stage = scn_stage_load(m, &config);
    scn_result result = SCN_PENDING;
    while (result == SCN_PENDING) result = scn_load_poll(m, stage, 64);
    scn_manager_destroy(m);
    OK(result);
}

TEST("an exact path wins, and several others are an error") {
    make_file("tower", 1);
    make_file("TOWER", 2);
    EQUAL(length_of("tower"), 1);
    EQUAL(length_of("TOWER"), 2);
    EQUAL(length_of("Tower"), SCN_ERR_IO);
    assert_string_equal(logged, "Tower: several files have this name in another case");
    EQUAL(length_from("Tower", 1), SCN_ERR_IO);
}

TEST("it is whole paths that match") {
    make_file("DATA", 9);
    make_file("dATA", 9);
    make_folder("Data");
    make_folder("data");
    make_file("Data/one", 1);
    make_file("data/two", 2);
    make_file("Data/both", 3);
    make_file("data/Both", 4);
    EQUAL(length_of("data/one"), 1);
    EQUAL(length_of(".//Data/TWO"), 2);
    EQUAL(length_of("Data/Both"), SCN_ERR_IO);
    EQUAL(length_of("Data/on"), SCN_ERR_NOT_FOUND);
    EQUAL(length_of("Data/ones"), SCN_ERR_NOT_FOUND);
    EQUAL(length_of("Data/one/"), SCN_ERR_NOT_FOUND);
}

TEST("parts of two files can be read in turns, with or without a root") {
    char absolute[64];
    make_file("five", 5);
    make_file("nine", 9);
    use_root(NULL);
    (void)snprintf(absolute, sizeof absolute, "%s/NINE", folder);
    for (uint32_t offset = 0; offset < 3; offset++) {
        EQUAL(length_from("Five", offset), 5 - offset);
        EQUAL(length_from("Nine", offset), 9 - offset);
        EQUAL(length_from(absolute, offset), 9 - offset);
    }
    EQUAL(length_of(""), SCN_ERR_NOT_FOUND);
}
