/* The SDL2 backend on SDL's dummy display. Each test starts with SDL shut down. Real keys and the
 * scaling are in tests/quest/test_window.py. */
#ifndef SDL2_FIXTURE_H
#define SDL2_FIXTURE_H

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <scene/backend/sdl2.h>

#include "../harness.h"

extern const scn_backend *backend;

/* Closes the one before, if there is one. */
void open_window(void);
void push_key(Uint32 type, SDL_Scancode scancode, Uint8 repeat);

#endif
