#include "game.h"
#include "probe.h"

#include <string.h>

#define GAME_BANK 3 /* The first that a 1.0 game may use. */
#define LOANS 8
#define LOAN_SIZE 64

extern __sfr _current_bank;

static uint8_t loans[LOANS][LOAN_SIZE], sizes[LOANS], loan_count;

void *lend(const void *value, scn_size size) {
    uint8_t *loan = loans[loan_count];
    if (loan_count == LOANS || size > LOAN_SIZE / 2) probe_exit(1);
    sizes[loan_count++] = (uint8_t)size;
    memset(loan, GARBAGE_BYTE, LOAN_SIZE);
    if (value) memcpy(loan, value, size);
    return loan;
}

int take_back(void) {
    int overwritten = 0;
    while (loan_count) {
        for (uint8_t i = sizes[--loan_count]; i != LOAN_SIZE; i++)
            overwritten += loans[loan_count][i] != GARBAGE_BYTE;
    }
    return overwritten;
}

static void map_bank(uint8_t bank) { *(volatile uint8_t *)0x2000 = _current_bank = bank; }

uint8_t peek(const uint8_t *byte, uint8_t bank) {
    uint8_t before = _current_bank;
    if (bank) map_bank(bank);
    uint8_t value = *(const volatile uint8_t *)byte;
    map_bank(before);
    return value;
}

void say(const char *text, int number) {
    probe_text(text);
    probe_text(number < 0 ? " -" : " ");
    probe_number(number < 0 ? -number : number);
    probe_text("\n");
}

int main(void) {
    map_bank(GAME_BANK);
    play();
    probe_exit(0);
    return 0;
}
