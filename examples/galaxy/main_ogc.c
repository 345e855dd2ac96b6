#include "console.h"
#include "galaxy.h"
#include "stages.h"

#include <stdio.h>

/* The stage is linked in, so the game needs no card or disc. */
static const scn_ogc_file *stage_files(void) {
    static scn_ogc_file files[STAGES_FILE_COUNT];
    static char paths[STAGES_FILE_COUNT][160];
    for (int i = 0; i < STAGES_FILE_COUNT; i++) {
        snprintf(paths[i], sizeof paths[i], "StageData/%s", stages_files[i].path);
        files[i] = (scn_ogc_file){paths[i], stages_files[i].bytes, stages_files[i].size};
    }
    return files;
}

int main(void) {
    static struct galaxy galaxy;
    const console_game game = {
        .state = &galaxy,
        .start = galaxy_start,
        .files = stage_files(),
        .file_count = STAGES_FILE_COUNT,
    };
    return console_main(&game);
}
