#include "sdl2_input.h"

#include "../sticks.h"
#include <stdbool.h>

/* SDL_gamecontroller.h says that a stick rests within about 8,000 of the centre. A trigger gets the
 * slack that it has on a GameCube, 30 of 255. */
enum { STICK_SLACK = 8000, TRIGGER_SLACK = STICK_FULL_TILT * 30 / 255 };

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

static scn__sdl2_port *port_of(scn__sdl2_input *input, SDL_JoystickID id) {
    for (scn__sdl2_port *port = input->ports; port != input->ports + SCN_MAX_PORTS; port++)
        if (port->controller &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(port->controller)) == id)
            return port;
    return NULL;
}

/* SDL counts who has a controller open, so one that the host has opened too is no different. */
void scn__sdl2_input_assign_ports(scn__sdl2_input *input) {
    scn__sdl2_port *const end = input->ports + SCN_MAX_PORTS;
    for (scn__sdl2_port *port = input->ports; port != end; port++) {
        if (!port->controller || SDL_GameControllerGetAttached(port->controller)) continue;
        SDL_GameControllerClose(port->controller);
        *port = (scn__sdl2_port){.presses = port->presses};
        presses_note(&port->presses, 0);
    }
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (port_of(input, SDL_JoystickGetDeviceInstanceID(device))) continue;
        scn__sdl2_port *port = input->ports;
        while (port != end && port->controller) port++;
        if (port != end && SDL_IsGameController(device))
            port->controller = SDL_GameControllerOpen(device);
    }
}

static void note_controller(scn__sdl2_port *port) {
    port->directions = stick_directions(port->x, port->y, port->directions);
    presses_note(&port->presses, port->buttons | port->directions);
}

static void note_button(scn__sdl2_port *port, int source, bool down) {
    for (size_t i = 0; i < SDL_arraysize(controller_bindings); i++) {
        if (controller_bindings[i].source != source) continue;
        port->buttons &= (uint16_t)~controller_bindings[i].button;
        if (down) port->buttons |= controller_bindings[i].button;
    }
    note_controller(port);
}

static void note_axis(scn__sdl2_port *port, int source, int16_t reading) {
    if (source == SDL_CONTROLLER_AXIS_LEFTX) port->x = reading;
    if (source == SDL_CONTROLLER_AXIS_LEFTY) port->y = reading;
    note_controller(port);
}

static void note_keys(scn__sdl2_input *input, uint32_t keys) {
    uint16_t buttons = 0;
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++)
        if (keys >> i & 1) buttons |= key_bindings[i].button;
    input->keys = keys;
    presses_note(&input->key_presses, buttons);
}

static void note_key(scn__sdl2_input *input, int source, bool down) {
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++)
        if (key_bindings[i].source == source)
            note_keys(input, down ? input->keys | 1U << i : input->keys & ~(1U << i));
}

void scn__sdl2_input_event(scn__sdl2_input *input, const SDL_Event *event) {
    Uint32 type = event->type;
    if (type == SDL_CONTROLLERDEVICEADDED || type == SDL_CONTROLLERDEVICEREMOVED) {
        scn__sdl2_input_assign_ports(input);
    } else if (type == SDL_CONTROLLERBUTTONDOWN || type == SDL_CONTROLLERBUTTONUP) {
        scn__sdl2_port *port = port_of(input, event->cbutton.which);
        if (port) note_button(port, event->cbutton.button, type == SDL_CONTROLLERBUTTONDOWN);
    } else if (type == SDL_CONTROLLERAXISMOTION) {
        scn__sdl2_port *port = port_of(input, event->caxis.which);
        if (port) note_axis(port, event->caxis.axis, event->caxis.value);
    } else if (type == SDL_KEYUP || (type == SDL_KEYDOWN && !event->key.repeat)) {
        note_key(input, (int)event->key.keysym.scancode, type == SDL_KEYDOWN);
    }
}

static void read_controller(scn__sdl2_port *port, scn_pad *pad) {
    pad->connected = 1;
    port->buttons = 0;
    for (size_t i = 0; i < SDL_arraysize(controller_bindings); i++) {
        SDL_GameControllerButton source = (SDL_GameControllerButton)controller_bindings[i].source;
        if (SDL_GameControllerGetButton(port->controller, source))
            port->buttons |= controller_bindings[i].button;
    }
    port->x = SDL_GameControllerGetAxis(port->controller, SDL_CONTROLLER_AXIS_LEFTX);
    port->y = SDL_GameControllerGetAxis(port->controller, SDL_CONTROLLER_AXIS_LEFTY);
    note_controller(port);
    for (int i = 0; i < SCN_AXIS_COUNT; i++)
        stick_tilt(&pad->axes[i], SDL_GameControllerGetAxis(port->controller, controller_axes[i]),
                   i < SCN_AXIS_L ? STICK_SLACK : TRIGGER_SLACK, STICK_FULL_TILT);
}

static void read_keyboard(scn__sdl2_input *input, scn_pad *pad) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    uint32_t keys = 0;
    for (size_t i = 0; i < SDL_arraysize(key_bindings); i++)
        if (down[key_bindings[i].source]) keys |= 1U << i;
    note_keys(input, keys);
    uint16_t buttons = presses_take(&input->key_presses);
    pad->connected = 1;
    pad->buttons |= buttons;
    stick_push(pad, buttons);
}

void scn__sdl2_input_read(scn__sdl2_input *input, uint8_t port, scn_pad *pad) {
    if (port >= SCN_MAX_PORTS) return;
    if (port == 0) scn__sdl2_input_assign_ports(input);
    if (input->ports[port].controller) read_controller(&input->ports[port], pad);
    pad->buttons |= presses_take(&input->ports[port].presses);
    if (port == 0) read_keyboard(input, pad);
}

void scn__sdl2_input_close(scn__sdl2_input *input) {
    for (int port = 0; port < SCN_MAX_PORTS; port++)
        if (input->ports[port].controller) SDL_GameControllerClose(input->ports[port].controller);
}
