/* The keyboard and the game controllers, as ports. */
#ifndef SCN_SDL2_INPUT_H
#define SCN_SDL2_INPUT_H

#include <SDL.h>
#include <scene/backend.h>

typedef struct scn__sdl2_input {
    SDL_GameController *controllers[SCN_MAX_PORTS];
    uint16_t tapped; /* Keys pressed since port 0 was read, so that a short tap is not lost. */
} scn__sdl2_input;

void scn__sdl2_input_event(scn__sdl2_input *input, const SDL_Event *event);
void scn__sdl2_input_read(scn__sdl2_input *input, uint8_t port, scn_pad *pad);
void scn__sdl2_input_close(scn__sdl2_input *input);

#endif
