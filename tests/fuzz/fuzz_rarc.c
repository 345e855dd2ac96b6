/* Reads the input as an archive, then as one of the three files of the fixtures' stage. */
#include "fuzz.h"
#include <scene/backend/headless.h>
#include <string.h>

#define MOST_ENTRIES 64
#define ROLE_OFFSET 0x1F /* A byte that RARC leaves unused. */

static const char *const roles[] = {"StageData/HarborStage.arc", "StageData/TowerZone.arc",
                                    "StageData/HarborStage/HarborStageScenario.arc"};
static struct file {
    const uint8_t *bytes;
    uint32_t size;
} files[3], fixtures[3];

static void read_fixtures(void) {
    static uint8_t bytes[3][4096];
    scn_headless_config config = {.struct_size = sizeof config, .root = FIXTURES "/stage"};
    scn_headless *headless = scn_headless_create(&config);
    const scn_backend *disk = scn_headless_backend(headless);
    for (int i = 0; i < 3; i++) {
        REQUIRE(disk->read_file(disk->user, roles[i], 0, bytes[i], sizeof bytes[i],
                                &fixtures[i].size) > 0);
        fixtures[i].bytes = bytes[i];
    }
    scn_headless_destroy(headless);
}

static int32_t read_file(void *user, const char *path, uint32_t offset, void *buffer, uint32_t size,
                         uint32_t *file_size) {
    (void)user;
    for (int i = 0; i < 3; i++) {
        if (strcmp(path, roles[i]) != 0) continue;
        *file_size = files[i].size;
        if (size > *file_size - offset) size = *file_size - offset;
        memcpy(buffer, files[i].bytes + offset, size);
        return (int32_t)size;
    }
    return SCN_ERR_NOT_FOUND;
}

static void read_entries(scn_manager *m, scn_archive archive) {
    char path[SCN_MAX_PATH];
    scn_table table;
    for (scn_id entry = 0; entry < scn_archive_count(m, archive) && entry < MOST_ENTRIES; entry++) {
        scn_size size = scn_archive_path(m, archive, entry, path, sizeof path);
        REQUIRE(size == strlen(path) && path[0] == '/');
        scn_archive_find(m, archive, path);
        const void *bytes = scn_archive_read(m, archive, entry, &size);
        if (bytes) scn_load_release(m, scn_archive_open(m, bytes, size, FUZZ_MAX_SIZE));
        if (scn_archive_table(m, archive, entry, &table) == SCN_OK && entry % 4 == 0)
            fuzz_table(m, &table);
    }
}

static scn_result follow_path(scn_manager *m, void *user, const scn_row *row, const char *name) {
    scn_row path;
    scn_table points;
    (void)user;
    REQUIRE(strlen(name) < 256);
    if (scn_row_path(m, row, scn_row_int(m, row, "l_id", 0), &path) == SCN_OK &&
        scn_row_path_points(m, &path, &points) == SCN_OK)
        fuzz_table(m, &points);
    return SCN_OK;
}

static void load_stage(scn_manager *m, uint8_t choice) {
    static const scn_scene_type level = {.struct_size = sizeof level};
    scn_backend backend = {.struct_size = sizeof backend, .read_file = read_file};
    scn_stage_config config = {.struct_size = sizeof config,
                               .name = "HarborStage",
                               .scenario = 1 + choice / 3U % 2,
                               .max_size = FUZZ_MAX_SIZE,
                               .max_rows = 500};
    scn_placement placement = {.struct_size = sizeof placement, .on_unknown = follow_path};
    scn_table objects;
    scn_backend_set(m, &backend);
    scn_stage stage = scn_stage_load(m, &config);
    while (scn_load_poll(m, stage, 1000U + choice) == SCN_PENDING) continue;
    if (scn_stage_table(m, stage, SCN_STAGE_OBJECTS, &objects) != SCN_OK) return;
    fuzz_table(m, &objects);
    scn_scene_register(m, 0, &level);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    scn_stage_place(m, stage, &placement);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!fixtures[0].bytes) read_fixtures();
    scn_manager *m = scn_manager_create(NULL);
    scn_archive archive = scn_archive_open(m, data, (scn_size)size, FUZZ_MAX_SIZE);
    read_entries(m, archive);
    if (archive && size > ROLE_OFFSET) {
        memcpy(files, fixtures, sizeof files);
        files[data[ROLE_OFFSET] % 3] = (struct file){data, (uint32_t)size};
        load_stage(m, data[ROLE_OFFSET]);
    }
    scn_manager_destroy(m);
    return 0;
}
