#include "sdl2_input.h"

#define FULL_TILT 32767

typedef struct sdl2_binding {
    int source;
    uint16_t button;
} sdl2_binding;

static const sdl2_binding key_bindings[] = {
    {SDL_SCANCODE_RIGHT, SCN_BUTTON_RIGHT},
    {SDL_SCANCODE_D, SCN_BUTTON_RIGHT},
    {SDL_SCANCODE_LEFT, SCN_BUTTON_LEFT},
    {SDL_SCANCODE_A, SCN_BUTTON_LEFT},
    {SDL_SCANCODE_UP, SCN_BUTTON_UP},
    {SDL_SCANCODE_W, SCN_BUTTON_UP},
    {SDL_SCANCODE_DOWN, SCN_BUTTON_DOWN},
    {SDL_SCANCODE_S, SCN_BUTTON_DOWN},
    {SDL_SCANCODE_Z, SCN_BUTTON_A},
    {SDL_SCANCODE_SPACE, SCN_BUTTON_A},
    {SDL_SCANCODE_X, SCN_BUTTON_B},
    {SDL_SCANCODE_C, SCN_BUTTON_X},
    {SDL_SCANCODE_V, SCN_BUTTON_Y},
    {SDL_SCANCODE_Q, SCN_BUTTON_L},
    {SDL_SCANCODE_E, SCN_BUTTON_R},
    {SDL_SCANCODE_RETURN, SCN_BUTTON_START},
    {SDL_SCANCODE_KP_ENTER, SCN_BUTTON_START},
    {SDL_SCANCODE_BACKSPACE, SCN_BUTTON_SELECT},
    {SDL_SCANCODE_RSHIFT, SCN_BUTTON_SELECT},
};

static const sdl2_binding controller_bindings[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SCN_BUTTON_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SCN_BUTTON_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, SCN_BUTTON_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SCN_BUTTON_DOWN},
    {SDL_CONTROLLER_BUTTON_A, SCN_BUTTON_A},
    {SDL_CONTROLLER_BUTTON_B, SCN_BUTTON_B},
    {SDL_CONTROLLER_BUTTON_X, SCN_BUTTON_X},
    {SDL_CONTROLLER_BUTTON_Y, SCN_BUTTON_Y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SCN_BUTTON_L},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SCN_BUTTON_R},
    {SDL_CONTROLLER_BUTTON_START, SCN_BUTTON_START},
    {SDL_CONTROLLER_BUTTON_BACK, SCN_BUTTON_SELECT},
};

static const SDL_GameControllerAxis controller_axes[SCN_AXIS_COUNT] = {
    SDL_CONTROLLER_AXIS_LEFTX,  SDL_CONTROLLER_AXIS_LEFTY,       SDL_CONTROLLER_AXIS_RIGHTX,
    SDL_CONTROLLER_AXIS_RIGHTY, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
};

/* Frees the ports of unplugged controllers, then gives each one that has none the first free. */
static void assign_ports(scn__sdl2_input *input) {
    SDL_GameController **ports = input->controllers;
    for (int port = 0; port < SCN_MAX_PORTS; port++) {
        if (!ports[port] || SDL_GameControllerGetAttached(ports[port])) continue;
        SDL_GameControllerClose(ports[port]);
        ports[port] = NULL;
    }
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device))) continue;
        int port = 0;
        while (port < SCN_MAX_PORTS && ports[port]) port++;
        if (port < SCN_MAX_PORTS && SDL_IsGameController(device))
            ports[port] = SDL_GameControllerOpen(device);
    }
}

void scn__sdl2_input_event(scn__sdl2_input *input, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED)
        assign_ports(input);
    if (event->type != SDL_KEYDOWN || event->key.repeat) return;
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++)
        if (key_bindings[i].source == (int)event->key.keysym.scancode)
            input->tapped |= key_bindings[i].button;
}

static uint16_t tilt_as_button(int16_t tilt, uint16_t negative, uint16_t positive) {
    if (tilt < -FULL_TILT / 2) return negative;
    return tilt > FULL_TILT / 2 ? positive : 0;
}

static void buttons_as_tilt(uint16_t buttons, uint16_t negative, uint16_t positive, int16_t *tilt) {
    buttons &= negative | positive;
    if (buttons == negative) *tilt = -FULL_TILT;
    if (buttons == positive) *tilt = FULL_TILT;
}

static void read_controller(SDL_GameController *controller, scn_pad *pad) {
    pad->connected = 1;
    for (size_t i = 0; i < SDL_arraysize(controller_bindings); i++) {
        const sdl2_binding *binding = &controller_bindings[i];
        if (SDL_GameControllerGetButton(controller, (SDL_GameControllerButton)binding->source))
            pad->buttons |= binding->button;
    }
    for (int i = 0; i < SCN_AXIS_COUNT; i++) {
        int16_t tilt = SDL_GameControllerGetAxis(controller, controller_axes[i]);
        pad->axes[i] = (int16_t)SDL_max(tilt, -FULL_TILT);
    }
    pad->buttons |= tilt_as_button(pad->axes[SCN_AXIS_X], SCN_BUTTON_LEFT, SCN_BUTTON_RIGHT);
    pad->buttons |= tilt_as_button(pad->axes[SCN_AXIS_Y], SCN_BUTTON_UP, SCN_BUTTON_DOWN);
}

static void read_keyboard(scn__sdl2_input *input, scn_pad *pad) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    uint16_t buttons = input->tapped;
    input->tapped = 0;
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++)
        if (down[key_bindings[i].source]) buttons |= key_bindings[i].button;
    pad->connected = 1;
    pad->buttons |= buttons;
    buttons_as_tilt(buttons, SCN_BUTTON_LEFT, SCN_BUTTON_RIGHT, &pad->axes[SCN_AXIS_X]);
    buttons_as_tilt(buttons, SCN_BUTTON_UP, SCN_BUTTON_DOWN, &pad->axes[SCN_AXIS_Y]);
}

void scn__sdl2_input_read(scn__sdl2_input *input, uint8_t port, scn_pad *pad) {
    if (port < SCN_MAX_PORTS && input->controllers[port])
        read_controller(input->controllers[port], pad);
    if (port == 0) read_keyboard(input, pad);
}

void scn__sdl2_input_close(scn__sdl2_input *input) {
    for (int port = 0; port < SCN_MAX_PORTS; port++)
        if (input->controllers[port]) SDL_GameControllerClose(input->controllers[port]);
}
