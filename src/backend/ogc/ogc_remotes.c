/* Wii remotes. Every report is looked at: WPAD_ScanPads keeps only a button's first change, so it
 * loses a second press, and leaves a short one down until the remote next reports. */
#include "ogc_input.h"

#include <string.h>
#undef IS_HELD /* wiiuse has one too, and the merged scene.c puts both in one file. */
#include <wiiuse/wpad.h>

/* libogc queues 16, which a remote with a Nunchuk can send in a tenth of a second. */
enum { REMOTE_REPORTS_KEPT = 256 };

static struct remote {
    scn_pad last;        /* What the last report said. */
    uint16_t directions; /* Those that its main stick presses. */
    bool sideways, home_down;
    scn__presses presses;
} remotes[SCN_MAX_PORTS];
static bool remotes_home_pressed;
static uint32_t remotes_scanned[SCN_MAX_PORTS]; /* The `btns_h` that the last scan left. */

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
static void remote_read_stick(const joystick_t *stick, int16_t *x, int16_t *y) {
    int reach_x = (stick->max.x - stick->min.x) / 2, reach_y = (stick->max.y - stick->min.y) / 2;
    stick_tilt(x, stick->pos.x - stick->center.x, reach_x / 6, reach_x * 5 / 6);
    stick_tilt(y, stick->center.y - stick->pos.y, reach_y / 6, reach_y * 5 / 6);
}

static void remote_read_classic(const classic_ctrl_t *classic, uint32_t held, scn_pad *pad) {
    enum { SLACK = 6, FULL = 28 }; /* of 31 */
    pad->buttons |= input_buttons(classic_layout, held);
    remote_read_stick(&classic->ljs, &pad->axes[SCN_AXIS_X], &pad->axes[SCN_AXIS_Y]);
    remote_read_stick(&classic->rjs, &pad->axes[SCN_AXIS_RIGHT_X], &pad->axes[SCN_AXIS_RIGHT_Y]);
    stick_tilt(&pad->axes[SCN_AXIS_L], classic->ls_raw, SLACK, FULL);
    stick_tilt(&pad->axes[SCN_AXIS_R], classic->rs_raw, SLACK, FULL);
}

static void remote_note(s32 port, const WPADData *report) {
    bool classic = report->exp.type == WPAD_EXP_CLASSIC;
    bool nunchuk = report->exp.type == WPAD_EXP_NUNCHUK;
    uint32_t needed = WPAD_DATA_BUTTONS | (classic || nunchuk ? WPAD_DATA_EXPANSION : 0);
    if (port >= SCN_MAX_PORTS || (report->data_present & needed) != needed) return;

    struct remote *remote = &remotes[port];
    scn_pad *pad = &remote->last;
    uint32_t held = report->btns_h;
    *pad = (scn_pad){0};
    remote->sideways = !classic && !nunchuk;
    if (classic) {
        remote_read_classic(&report->exp.classic, held, pad);
    } else if (nunchuk) {
        pad->buttons = input_buttons(nunchuk_layout, held);
        remote_read_stick(&report->exp.nunchuk.js, &pad->axes[SCN_AXIS_X], &pad->axes[SCN_AXIS_Y]);
    } else {
        pad->buttons = input_buttons(sideways_layout, held);
    }
    remote->directions =
        stick_directions(pad->axes[SCN_AXIS_X], pad->axes[SCN_AXIS_Y], remote->directions);
    presses_note(&remote->presses, pad->buttons | remote->directions);

    bool home = held & (WPAD_BUTTON_HOME | (classic ? WPAD_CLASSIC_BUTTON_HOME : 0));
    if (home && !remote->home_down) remotes_home_pressed = true;
    remote->home_down = home;
}

/* libogc goes back to its own queue whenever a remote disconnects. */
static void remote_await(int port) {
    static WPADData queues[SCN_MAX_PORTS][REMOTE_REPORTS_KEPT];
    WPAD_SetEventBufs(port, queues[port], REMOTE_REPORTS_KEPT);
    remotes[port] = (struct remote){.presses = remotes[port].presses};
    presses_note(&remotes[port].presses, 0);
}

void scn__ogc_remotes_start(void) {
    if (WPAD_Init() != WPAD_ERR_NONE) SYS_Report("libscene: the Wii remotes did not start\n");
    memset(remotes, 0, sizeof remotes);
    for (int port = 0; port < SCN_MAX_PORTS; port++) {
        remote_await(port);
        remotes_scanned[port] = WPAD_ButtonsHeld(port);
    }
}

bool scn__ogc_remotes_scan(void) {
    remotes_home_pressed = false;
    /* A game may have taken reports itself, in a loop of its own between two runs. */
    for (int port = 0; port < SCN_MAX_PORTS; port++)
        if (WPAD_ButtonsHeld(port) != remotes_scanned[port]) remote_note(port, WPAD_Data(port));
    WPAD_ReadPending(WPAD_CHAN_ALL, remote_note);
    for (int port = 0; port < SCN_MAX_PORTS; port++) {
        remotes_scanned[port] = WPAD_ButtonsHeld(port);
        if (WPAD_Probe(port, NULL) != WPAD_ERR_NONE) remote_await(port);
    }
    return remotes_home_pressed;
}

void scn__ogc_remotes_read(uint8_t port, scn_pad *pad) {
    struct remote *remote = &remotes[port];
    uint16_t buttons = presses_take(&remote->presses);
    pad->buttons |= buttons;
    if (WPAD_Probe(port, NULL) == WPAD_ERR_NONE) pad->connected = 1;
    if (remote->sideways) stick_push(pad, buttons);
    for (int i = 0; i < SCN_AXIS_COUNT; i++)
        stick_tilt(&pad->axes[i], remote->last.axes[i], 0, STICK_FULL_TILT);
}
