#include "probe.h"

#include "ports.h"

#define PORT(address) (*(volatile uint8_t *)(address))
#define NUMBER (*(volatile uint32_t *)PORT_NUMBER)

uint32_t probe_cycles(void) { return NUMBER; }

void probe_text(const char *text) {
    while (*text) PORT(PORT_TEXT) = (uint8_t)*text++;
}

/* The harness makes the digits, which keeps SDCC's long division out of bank 0. */
void probe_number(uint32_t number) {
    NUMBER = number;
    PORT(PORT_PRINT) = 10;
}

void probe_hex(uint32_t number) {
    NUMBER = number;
    PORT(PORT_PRINT) = 16;
}

void probe_exit(uint8_t status) {
    for (;;) PORT(PORT_EXIT) = status;
}
