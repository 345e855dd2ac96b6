/* GameCube pads. The hardware polls them twice in each picture and keeps only the last answer, so
 * an interrupt notes the presses that would come and go during a slow update. */
#include "ogc_input.h"

#include <string.h>

/* The travel that every pad reaches, as PAD_Clamp has it. */
enum { STICK_SLACK = 15, STICK_FULL = 87, C_STICK_FULL = 74 };
enum { TRIGGER_SLACK = 30, TRIGGER_FULL = 180 };

/* A pad has no answer to a second scan in one picture, which is usual at 50 Hz. So it counts as
 * unplugged only after several misses, each this many microseconds after the last. */
enum { MISSES_ALLOWED = 4, MISS_INTERVAL = 10000 };

#ifdef HW_RVL
#define SERIAL_REGISTERS ((volatile uint32_t *)0xCD006400)
#else
#define SERIAL_REGISTERS ((volatile uint32_t *)0xCC006400)
#endif
#define ANSWER_UNUSABLE 0xA0000000 /* An error, or the pad wants its sticks' centres read anew. */

/* The interrupt shares these, so all else touches them with interrupts off. */
static struct pads_port {
    scn__presses presses;
    uint32_t answer;      /* The last that the interrupt saw. */
    int drift_x, drift_y; /* What libogc takes off the main stick, for its true centre. */
    uint16_t directions;  /* Those that this stick presses. */
    uint8_t credit;       /* What is left until a silent pad counts as unplugged. */
} pads_ports[SCN_MAX_PORTS];
static uint32_t pads_charged_at; /* When the credits last went down, in microseconds. */

/* The buttons, then a byte each for the main stick's x and y. PAD_Read would use the answer up, and
 * leave none for PAD_ScanPads. Reading its first half locks it until the second has been read. */
static uint32_t pads_last_answer(int port) {
    uint32_t answer = SERIAL_REGISTERS[port * 3 + 1];
    (void)SERIAL_REGISTERS[port * 3 + 2];
    return answer;
}

static int pads_x_of(uint32_t answer) { return (uint8_t)(answer >> 8) - 128; }

static int pads_y_of(uint32_t answer) { return (uint8_t)answer - 128; }

static void pads_note(struct pads_port *at, uint32_t held, int stick_x, int stick_y) {
    static const input_layout layout = {
        PAD_BUTTON_RIGHT, PAD_BUTTON_LEFT, PAD_BUTTON_UP, PAD_BUTTON_DOWN,
        PAD_BUTTON_A,     PAD_BUTTON_B,    PAD_TRIGGER_Z, PAD_BUTTON_START,
        PAD_BUTTON_X,     PAD_BUTTON_Y,    PAD_TRIGGER_L, PAD_TRIGGER_R,
    };
    int16_t x = 0, y = 0;
    stick_tilt(&x, stick_x, STICK_SLACK, STICK_FULL);
    stick_tilt(&y, -stick_y, STICK_SLACK, STICK_FULL);
    at->directions = stick_directions(x, y, at->directions);
    presses_note(&at->presses, input_buttons(layout, held) | at->directions);
}

static void pads_after_poll(u32 interrupt, void *context) {
    (void)interrupt, (void)context;
    for (int port = 0; port < SCN_MAX_PORTS; port++) {
        struct pads_port *at = &pads_ports[port];
        at->answer = pads_last_answer(port);
        if (!at->credit || (at->answer & ANSWER_UNUSABLE)) continue;
        pads_note(at, at->answer >> 16, pads_x_of(at->answer) - at->drift_x,
                  pads_y_of(at->answer) - at->drift_y);
    }
}

/* After a scan. If the pad has answered again meanwhile, libogc may have used either answer. */
static void pads_learn_drift(int port) {
    struct pads_port *at = &pads_ports[port];
    if (pads_last_answer(port) != at->answer || (at->answer & ANSWER_UNUSABLE)) return;
    at->drift_x = pads_x_of(at->answer) - PAD_StickX(port);
    at->drift_y = pads_y_of(at->answer) - PAD_StickY(port);
}

void scn__ogc_pads_start(void) {
    memset(pads_ports, 0, sizeof pads_ports);
    PAD_Init();
    SI_RegisterPollingHandler(pads_after_poll);
}

void scn__ogc_pads_stop(void) { SI_UnregisterPollingHandler(pads_after_poll); }

void scn__ogc_pads_scan(uint32_t microseconds) {
    bool charge = microseconds - pads_charged_at >= MISS_INTERVAL;
    if (charge) pads_charged_at = microseconds;
    u32 level = IRQ_Disable();
    uint32_t answered = PAD_ScanPads();
    for (int port = 0; port < SCN_MAX_PORTS; port++) {
        struct pads_port *at = &pads_ports[port];
        if (answered >> port & 1) {
            pads_learn_drift(port);
            at->credit = MISSES_ALLOWED;
            pads_note(at, PAD_ButtonsHeld(port), PAD_StickX(port), PAD_StickY(port));
        } else if (charge && at->credit && !--at->credit) {
            pads_note(at, 0, 0, 0);
        }
    }
    IRQ_Restore(level);
}

void scn__ogc_pads_read(uint8_t port, scn_pad *pad) {
    u32 level = IRQ_Disable();
    pad->buttons |= presses_take(&pads_ports[port].presses);
    IRQ_Restore(level);
    if (!pads_ports[port].credit) return;
    pad->connected = 1;
    stick_tilt(&pad->axes[SCN_AXIS_X], PAD_StickX(port), STICK_SLACK, STICK_FULL);
    stick_tilt(&pad->axes[SCN_AXIS_Y], -PAD_StickY(port), STICK_SLACK, STICK_FULL);
    stick_tilt(&pad->axes[SCN_AXIS_RIGHT_X], PAD_SubStickX(port), STICK_SLACK, C_STICK_FULL);
    stick_tilt(&pad->axes[SCN_AXIS_RIGHT_Y], -PAD_SubStickY(port), STICK_SLACK, C_STICK_FULL);
    stick_tilt(&pad->axes[SCN_AXIS_L], PAD_TriggerL(port), TRIGGER_SLACK, TRIGGER_FULL);
    stick_tilt(&pad->axes[SCN_AXIS_R], PAD_TriggerR(port), TRIGGER_SLACK, TRIGGER_FULL);
}
