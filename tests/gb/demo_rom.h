/* The main function of a ROM that logs an example's demo. Define the three GAME_ names first. */
#include "demo.h"
#include "probe.h"

extern __sfr _current_bank;
#define ROM_BANK (*(volatile uint8_t *)0x2000)

static void log_line(void *user, const char *line) {
    (void)user;
    probe_text(line);
    probe_text("\n");
}

void main(void) {
    static const scn_backend platform = {.struct_size = sizeof(scn_backend), .log = log_line};
    ROM_BANK = _current_bank = GAME_BANK;
    probe_exit((uint8_t)-demo_play(scn_manager_create(NULL), &platform, GAME_START, GAME_DEMO));
}
