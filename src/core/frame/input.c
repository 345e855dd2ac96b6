/* Reading the latched buttons. */
#include "frame.h"

#define PORT(port) (SCN_MAX_PORTS == 1 ? 0 : (port)) /* spares a Game Boy the indexing */
#define NO_PORT(port) (NO_MANAGER || (port) >= SCN_MAX_PORTS)

uint16_t scn_input_held(scn_manager *m, uint8_t port) {
    return NO_PORT(port) ? 0 : G.pads[PORT(port)].buttons;
}

uint16_t scn_input_pressed(scn_manager *m, uint8_t port) {
    return NO_PORT(port) ? 0 : G.pads[PORT(port)].buttons & ~G.previous_buttons[PORT(port)];
}

uint16_t scn_input_released(scn_manager *m, uint8_t port) {
    return NO_PORT(port) ? 0 : G.previous_buttons[PORT(port)] & ~G.pads[PORT(port)].buttons;
}

int16_t scn_input_axis(scn_manager *m, uint8_t port, uint8_t axis) {
    if (NO_PORT(port) || axis >= SCN_AXIS_COUNT) return 0;
    return G.pads[PORT(port)].axes[axis];
}

scn_bool scn_input_connected(scn_manager *m, uint8_t port) {
    return !NO_PORT(port) && G.pads[PORT(port)].connected;
}
