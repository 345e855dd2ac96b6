#include "fixture.h"

const scn_backend *backend;
static scn_sdl2 *window;

void open_window(void) {
    scn_sdl2_destroy(window);
    window = scn_sdl2_create(NULL);
    assert_non_null(window);
    backend = scn_sdl2_backend(window);
}

void push_key(Uint32 type, SDL_Scancode scancode, Uint8 repeat) {
    SDL_Event event = {.key = {.type = type, .repeat = repeat}};
    event.key.keysym.scancode = scancode;
    event.key.keysym.sym = SDL_GetKeyFromScancode(scancode);
    EQUAL(SDL_PushEvent(&event), 1);
}

int set_up(void **state) {
    (void)state;
    return SDL_setenv("SDL_VIDEODRIVER", "dummy", 1) ||
           SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

int tear_down(void **state) {
    (void)state;
    scn_sdl2_destroy(window);
    window = NULL;
    SDL_Quit();
    return 0;
}
