/* The keyboard and the game controllers, as ports. Events tell of what happened between two reads,
 * and each read adds the devices' state, in case the host has taken some of the events. */
#ifndef SCN_SDL2_INPUT_H
#define SCN_SDL2_INPUT_H

#include "../presses.h"

#include <SDL.h>

typedef struct scn__sdl2_port {
    SDL_GameController *controller;
    uint16_t buttons, directions; /* What its buttons and its main stick hold down. */
    int16_t x, y;                 /* That stick, as SDL gives it. */
    scn__presses presses;
} scn__sdl2_port;

typedef struct scn__sdl2_input {
    scn__sdl2_port ports[SCN_MAX_PORTS];
    uint32_t keys; /* A bit for each bound key that is down. */
    scn__presses key_presses;
} scn__sdl2_input;

/* Frees the ports of unplugged controllers, then gives each one that has none the first free. */
void scn__sdl2_input_assign_ports(scn__sdl2_input *input);
void scn__sdl2_input_event(scn__sdl2_input *input, const SDL_Event *event);
void scn__sdl2_input_read(scn__sdl2_input *input, uint8_t port, scn_pad *pad);
void scn__sdl2_input_close(scn__sdl2_input *input);

#endif
