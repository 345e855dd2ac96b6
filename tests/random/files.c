/* The game's files: the stage fixtures, and a small stage with paths, which those lack. */
#include "../stage/writer.h"
#include "game.h"

static bytes scenario, zone;

static void add_table(const char *path, const char *columns, const char *rows) {
    add_member(path, make_table(columns, rows), PLAIN_FILE);
}

void make_files(void) {
    add_table("ZoneList.bcsv", "ZoneName:s", "Rails;");
    add_table("ScenarioData.bcsv", "ScenarioNo:i Rails:i", "1 0;2 0;");
    scenario = make_yaz0(make_archive());
    add_table("jmp/Placement/Common/ObjInfo", "name:s l_id:i", "Lift 1;Coin 0;Ghost 2;");
    add_table("jmp/Path/CommonPathInfo", "l_id:i", "0;1;");
    add_table("jmp/Path/CommonPathPointInfo.0", "pnt0_x:f", "1;2;inf;");
    zone = make_archive();
}

int32_t read_game_file(const char *path, uint32_t offset, void *buffer, uint32_t size,
                       uint32_t *file_size) {
    const scn_backend *fixtures = scn_headless_backend(screen);
    const bytes *file = !strcmp(path, "StageData/Rails/RailsScenario.arc") ? &scenario
                        : !strcmp(path, "StageData/Rails.arc")             ? &zone
                                                                           : NULL;
    if (!file) return fixtures->read_file(fixtures->user, path, offset, buffer, size, file_size);
    *file_size = file->size;
    if (offset >= file->size || !size) return 0;
    if (size > file->size - offset) size = file->size - offset;
    memcpy(buffer, file->data + offset, size);
    return (int32_t)size;
}
