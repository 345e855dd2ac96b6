#include "game.h"

#include <scene/backend/sdl2.h>
#include <stdio.h>

int main(void) {
    const scn_sdl2_config config = {.struct_size = sizeof config, .title = "My game"};
    scn_sdl2 *window = scn_sdl2_create(&config);
    if (!window) {
        fputs("The window could not be opened.\n", stderr);
        return 1;
    }
    scn_manager *m = scn_manager_create(NULL);
    scn_result result = scn_backend_set(m, scn_sdl2_backend(window));
    if (result == SCN_OK) result = game_start(m);
    if (result == SCN_OK) result = scn_run(m);
    if (result != SCN_OK) fprintf(stderr, "error %d: %s\n", (int)result, scn_last_message(m));
    scn_manager_destroy(m);
    scn_sdl2_destroy(window);
    return result != SCN_OK;
}
