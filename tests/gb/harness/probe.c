#include "probe.h"

#include "ports.h"

#define PORT(address) (*(volatile uint8_t *)(address))

uint32_t probe_cycles(void) { return *(volatile uint32_t *)PORT_CYCLES; }

void probe_text(const char *text) {
    while (*text) PORT(PORT_TEXT) = (uint8_t)*text++;
}

void probe_number(uint32_t number) {
    if (number >= 10) probe_number(number / 10);
    PORT(PORT_TEXT) = (uint8_t)('0' + number % 10);
}

void probe_hex(uint32_t number) {
    for (uint8_t i = 0; i < 8; i++, number <<= 4)
        PORT(PORT_TEXT) = (uint8_t) "0123456789abcdef"[number >> 28];
}

void probe_exit(uint8_t status) {
    for (;;) PORT(PORT_EXIT) = status;
}
