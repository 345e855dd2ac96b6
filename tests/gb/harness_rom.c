/* Checks the tools that the other ROMs rely on: start-up, banked calls, marks, keys and frames. */
#include "probe.h"

#define REGISTER(address) (*(volatile uint8_t *)(address))
enum { JOYPAD = 0x00, INTERRUPT_FLAGS = 0x0F, INTERRUPT_ENABLE = 0xFF };

uint32_t far_sum(uint8_t small, uint32_t big) __banked;
uint8_t far_next(uint8_t value) __banked;

static uint8_t initialised = 42;
static uint8_t zeroed;

static void report(const char *name, uint32_t value) {
    probe_text(name);
    probe_number(value);
    probe_text("\n");
}

static void wait_for_frame(void) {
    REGISTER(0xFF00 + INTERRUPT_FLAGS) = 0;
    __asm__("halt\n nop");
}

static uint8_t buttons(void) {
    REGISTER(0xFF00 + JOYPAD) = 0x10;
    return ~REGISTER(0xFF00 + JOYPAD) & 0x0F;
}

void main(void) {
    __asm__("di");
    REGISTER(0xFF00 + INTERRUPT_ENABLE) = 1;
    report("initialised ", initialised + zeroed);
    report("banked ", far_sum(far_next(6), 100000));

    PROBE_BEGIN();
    __asm__("nop\n push af\n pop af"); /* 1 + 4 + 3 */
    PROBE_END();
    report("cycles ", probe_cycles());

    while (!buttons()) wait_for_frame();
    report("buttons ", buttons());

    /* A frame and a half of work, at 7 M-cycles a turn, drops one frame. */
    wait_for_frame();
    __asm__("ld bc, #3762\n 1$: dec bc\n ld a, b\n or c\n jr nz, 1$");
    wait_for_frame();
    probe_exit(0);
}
