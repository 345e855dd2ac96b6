#include "console.h"
#include "galaxy.h"

/* The folder StageData, from tools/ogc/embed.py. */
extern const scn_ogc_file embedded_files[];
extern const uint32_t embedded_file_count;

int main(void) {
    static struct galaxy galaxy;
    const console_game game = {
        .state = &galaxy,
        .start = galaxy_start,
        .files = embedded_files,
        .file_count = embedded_file_count,
    };
    return console_main(&game);
}
