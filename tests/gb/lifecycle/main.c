#include "lifecycle.h"

#ifdef __SDCC
#include "probe.h"

extern __sfr _current_bank;

static void switch_bank(uint8_t bank) {
    _current_bank = bank;
    *(volatile uint8_t *)0x2000 = bank;
}
#else
#include <stdio.h>

static void probe_text(const char *text) { fputs(text, stdout); }
static void probe_number(uint32_t number) { printf("%lu", (unsigned long)number); }
#endif

static void end_line(uint8_t bank) {
#ifdef __SDCC
    if (_current_bank != bank) probe_text(" (IN THE WRONG BANK)");
#endif
    (void)bank;
    probe_text("\n");
}

void say(uint8_t bank, const char *text) {
    probe_text(text);
    end_line(bank);
}

void say_number(uint8_t bank, const char *text, int number) {
    probe_text(text);
    probe_text(number < 0 ? " -" : " ");
    probe_number(number < 0 ? -number : number);
    end_line(bank);
}

void say_name(uint8_t bank, const char *text, const char *name) {
    probe_text(text);
    probe_text(" ");
    say(bank, name ? name : "(none)");
}

scn_result spark_init(scn_manager *m, void *data, const scn_row *row) {
    (void)m, (void)data, (void)row;
    say(BANK_EXTRAS, "spark init, which switches banks");
#ifdef __SDCC
    switch_bank(BANK_LEVEL);
#endif
    return SCN_OK;
}

int main(void) {
    direct();
#ifdef __SDCC
    probe_exit(0);
#endif
    return 0;
}
