/* What every bank needs: the dice and the log. */
#include "../../../src/core/core.h"
#include "agreement.h"

#ifdef __SDCC
#include "probe.h"
#else
#include <stdio.h>
#endif

enum { SEED = 1, ROUNDS = 128, ANY_BANK = 15 };

scn_manager *manager;
uint8_t fuel, appetite, menu[16];
uint16_t rebirths;

static uint16_t dice = SEED;
static uint8_t drift;
static scn_handle kept[16];
static uint8_t newest;

void note(uint16_t line, uint16_t value, uint8_t bank) {
    uint8_t mapped = bank == ANY_BANK ? ANY_BANK : scn_bank_current(manager);
    uint8_t error = (uint8_t)scn_last_error(manager);
#ifdef __SDCC
    probe_number(line);
    probe_text(" ");
    probe_hex((uint32_t)value << 16 | (uint16_t)(error << 8 | bank << 4 | mapped));
    probe_text("\n");
#else
    /* Only callbacks map a bank on a desktop, so the code around them has 0. */
    printf("%u %04x%02x%x%x\n", line, value, error, bank, mapped ? mapped : MAIN_BANK);
#endif
}

/* An xorshift, plus a counter that lengthens its period. 0 sides stands for 256. */
uint8_t roll(uint8_t sides) {
    dice ^= (uint16_t)(dice << 7);
    dice ^= dice >> 9;
    dice ^= (uint16_t)(dice << 8);
    uint8_t byte = (uint8_t)(dice + ++drift), mask = (uint8_t)(sides - 1);
    return (uint8_t)(sides & mask ? byte % sides : byte & mask);
}

scn_handle keep(scn_handle handle) {
    if (handle && handle != kept[newest & 15]) kept[++newest & 15] = handle;
    return handle;
}

scn_handle pick_handle(void) {
    uint8_t at = roll(16);
    for (uint8_t tries = 4; tries && !scn_alive(manager, kept[at]); --tries) at = (at + 7) & 15;
    scn_handle handle = kept[at];
    switch (roll(16)) {
    case 0: return (scn_handle)(handle + 0x100); /* what its slot will issue next */
    case 1: return (scn_handle)(0x100 | roll(0));
    case 2: return roll(2) ? 0 : (scn_handle)(handle + 1);
    case 3: return scn_scene_current(manager);
    case 4:
    case 5:
    case 6: return scn_self(manager) ? scn_self(manager) : handle;
    case 7: return kept[newest & 15];
    default: return handle;
    }
}

scn_id pick_id(uint8_t types) {
    static const scn_id unknown[] = {SCN_MAX_TYPES / 2, SCN_MAX_TYPES, 2 * SCN_MAX_TYPES, 255};
    uint8_t index = roll(types * BANKS);
    return roll(16) ? ID_AT(index) : unknown[index & 3];
}

scn_size pick_size(void) {
    static const scn_size sizes[] = {
        2,   3,   8, 9, SCN_OBJECT_DATA, SCN_OBJECT_DATA + 1, SCN_SCENE_DATA, SCN_SCENE_DATA + 1,
        256, 257,
    };
    return roll(4) ? roll(2) : sizes[roll(sizeof sizes / sizeof *sizes)];
}

uint16_t digest(const void *bytes, scn_size size) {
    uint16_t sum = size;
    for (const uint8_t *at = bytes; size; --size) sum = (uint16_t)(sum * 3 + *at++);
    return sum;
}

uint16_t digest_text(const char *text) {
    scn_size size = 0;
    while (text && text[size]) ++size;
    return text ? digest(text, size) : 1;
}

static void map_empty_bank(void) {
#ifdef __SDCC
    scn__bank_map(MAIN_BANK + BANKS);
#endif
}

static void hear_moment(uint8_t moment, node_ref node) {
    note(__LINE__, (uint16_t)((moment << 8 | node) + (scn_self(manager) << 12)), ANY_BANK);
    map_empty_bank();
}

/* These two step past the public API. The real module would hide most of what the core tells it. */
void stand_in_for_play(void) { manager->hooks.play = hear_moment; }

void age_nerves(void) {
#if SCN_WITH_NERVES
    for (node_ref n = 1; n != FIRST_EVENT; ++n) NODE(n, nerve_step) = UINT16_MAX - 2;
#endif
}

void stray(scn_manager *m, void *data) {
    (void)data;
    note(__LINE__, scn_self(m), 0);
    map_empty_bank();
}

scn_result stray_init(scn_manager *m, void *data, const scn_row *row) {
    (void)row;
    stray(m, data);
    return SCN_OK;
}

int main(void) {
    for (uint16_t round = 0; round != ROUNDS; ++round) play_round((uint8_t)round);
#ifdef __SDCC
    probe_exit(0);
#endif
    return 0;
}
