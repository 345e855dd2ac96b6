/* GameCube pads and Wii remotes. */
#include "ogc_axes.h"
#include "ogc_parts.h"

#ifdef HW_RVL
#include <wiiuse/wpad.h>
#endif

/* The travel that every pad reaches, as PAD_Clamp has it. */
enum { STICK_SLACK = 15, STICK_FULL = 87, C_STICK_FULL = 74 };
enum { TRIGGER_SLACK = 30, TRIGGER_FULL = 180 };

/* A pad has no answer to a second scan in one picture, which is usual at 50 Hz. So it counts as
 * unplugged only after several misses, each this many microseconds after the last. */
enum { MISSES_ALLOWED = 4, MISS_INTERVAL = 10000 };

/* The controller's buttons for each SCN_BUTTON_ bit, from the lowest. */
enum { INPUT_BUTTON_COUNT = 12 };
typedef uint32_t input_layout[INPUT_BUTTON_COUNT];

static uint16_t input_buttons(const input_layout layout, uint32_t held) {
    uint16_t buttons = 0;
    for (int i = 0; i < INPUT_BUTTON_COUNT; i++)
        if (held & layout[i]) buttons |= (uint16_t)(1 << i);
    return buttons;
}

static void input_read_pad(int port, scn_pad *pad) {
    static const input_layout layout = {
        PAD_BUTTON_RIGHT, PAD_BUTTON_LEFT, PAD_BUTTON_UP, PAD_BUTTON_DOWN,
        PAD_BUTTON_A,     PAD_BUTTON_B,    PAD_TRIGGER_Z, PAD_BUTTON_START,
        PAD_BUTTON_X,     PAD_BUTTON_Y,    PAD_TRIGGER_L, PAD_TRIGGER_R,
    };
    pad->connected = 1;
    pad->buttons = input_buttons(layout, PAD_ButtonsHeld(port));
    scn__ogc_tilt(&pad->axes[SCN_AXIS_X], PAD_StickX(port), STICK_SLACK, STICK_FULL);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_Y], -PAD_StickY(port), STICK_SLACK, STICK_FULL);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_RIGHT_X], PAD_SubStickX(port), STICK_SLACK, C_STICK_FULL);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_RIGHT_Y], -PAD_SubStickY(port), STICK_SLACK, C_STICK_FULL);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_L], PAD_TriggerL(port), TRIGGER_SLACK, TRIGGER_FULL);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_R], PAD_TriggerR(port), TRIGGER_SLACK, TRIGGER_FULL);
}

#ifdef HW_RVL
// clang-format off
static const input_layout sideways_layout = {
    WPAD_BUTTON_DOWN, WPAD_BUTTON_UP, WPAD_BUTTON_RIGHT, WPAD_BUTTON_LEFT,
    WPAD_BUTTON_2 | WPAD_BUTTON_A, WPAD_BUTTON_1 | WPAD_BUTTON_B,
    WPAD_BUTTON_MINUS, WPAD_BUTTON_PLUS,
};
static const input_layout nunchuk_layout = {
    WPAD_BUTTON_RIGHT, WPAD_BUTTON_LEFT, WPAD_BUTTON_UP, WPAD_BUTTON_DOWN,
    WPAD_BUTTON_A, WPAD_BUTTON_B, WPAD_BUTTON_MINUS, WPAD_BUTTON_PLUS,
    WPAD_BUTTON_1, WPAD_BUTTON_2, WPAD_NUNCHUK_BUTTON_C, WPAD_NUNCHUK_BUTTON_Z,
};
static const input_layout classic_layout = {
    WPAD_CLASSIC_BUTTON_RIGHT, WPAD_CLASSIC_BUTTON_LEFT,
    WPAD_CLASSIC_BUTTON_UP, WPAD_CLASSIC_BUTTON_DOWN,
    WPAD_CLASSIC_BUTTON_A, WPAD_CLASSIC_BUTTON_B,
    WPAD_CLASSIC_BUTTON_MINUS, WPAD_CLASSIC_BUTTON_PLUS,
    WPAD_CLASSIC_BUTTON_X, WPAD_CLASSIC_BUTTON_Y,
    WPAD_CLASSIC_BUTTON_FULL_L | WPAD_CLASSIC_BUTTON_ZL,
    WPAD_CLASSIC_BUTTON_FULL_R | WPAD_CLASSIC_BUTTON_ZR,
};
// clang-format on

/* Each stick reports its own reach, which a worn one falls a little short of. */
static void input_read_stick(const joystick_t *stick, int16_t *x, int16_t *y) {
    int reach_x = (stick->max.x - stick->min.x) / 2, reach_y = (stick->max.y - stick->min.y) / 2;
    scn__ogc_tilt(x, stick->pos.x - stick->center.x, reach_x / 6, reach_x * 5 / 6);
    scn__ogc_tilt(y, stick->center.y - stick->pos.y, reach_y / 6, reach_y * 5 / 6);
}

static void input_read_classic(const classic_ctrl_t *classic, uint32_t held, scn_pad *pad) {
    enum { SLACK = 6, FULL = 28 }; /* of 31 */
    pad->buttons |= input_buttons(classic_layout, held);
    input_read_stick(&classic->ljs, &pad->axes[SCN_AXIS_X], &pad->axes[SCN_AXIS_Y]);
    input_read_stick(&classic->rjs, &pad->axes[SCN_AXIS_RIGHT_X], &pad->axes[SCN_AXIS_RIGHT_Y]);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_L], classic->ls_raw, SLACK, FULL);
    scn__ogc_tilt(&pad->axes[SCN_AXIS_R], classic->rs_raw, SLACK, FULL);
}

static void input_read_remote(scn__ogc_input *input, int port, scn_pad *pad) {
    if (WPAD_Probe(port, NULL) != WPAD_ERR_NONE) return;
    const WPADData *remote = WPAD_Data(port);
    uint32_t held = remote->btns_h, home = WPAD_BUTTON_HOME;
    pad->connected = 1;
    if (remote->exp.type == WPAD_EXP_CLASSIC) {
        input_read_classic(&remote->exp.classic, held, pad);
        home |= WPAD_CLASSIC_BUTTON_HOME;
    } else if (remote->exp.type == WPAD_EXP_NUNCHUK) {
        pad->buttons |= input_buttons(nunchuk_layout, held);
        input_read_stick(&remote->exp.nunchuk.js, &pad->axes[SCN_AXIS_X], &pad->axes[SCN_AXIS_Y]);
    } else {
        uint16_t buttons = input_buttons(sideways_layout, held);
        pad->buttons |= buttons;
        scn__ogc_buttons_to_stick(pad, buttons);
    }
    if (held & home) input->home = true;
}
#endif

void scn__ogc_input_start(void) {
    PAD_Init();
#ifdef HW_RVL
    if (WPAD_Init() != WPAD_ERR_NONE) SYS_Report("libscene: the Wii remotes did not start\n");
#endif
}

void scn__ogc_input_scan(scn__ogc_input *input, uint32_t microseconds) {
    bool charge = microseconds - input->charged_at >= MISS_INTERVAL;
    if (charge) input->charged_at = microseconds;
    uint32_t answered = PAD_ScanPads();
#ifdef HW_RVL
    WPAD_ScanPads();
#endif
    for (int port = 0; port < SCN_MAX_PORTS; port++) {
        scn_pad *pad = &input->pads[port];
        *pad = (scn_pad){0};
        if (charge && input->credit[port]) input->credit[port]--;
        if (answered >> port & 1) input->credit[port] = MISSES_ALLOWED;
        if (input->credit[port]) input_read_pad(port, pad);
#ifdef HW_RVL
        input_read_remote(input, port, pad);
#endif
        scn__ogc_stick_to_buttons(pad);
    }
}
