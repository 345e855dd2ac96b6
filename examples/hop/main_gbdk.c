/* The Game Boy's main file, with the cartridge's RAM. Hold Select at the start for the demo. */
#include <gbdk/platform.h>
#include <string.h>

#include "hop.h"

#include "demo.h"
#include <scene/backend/gbdk.h>

/* Two copies, so that one is whole even if the power fails during a write. */
static __at(0xA000) struct copy {
    checkpoint point;
    uint16_t sum;
} cartridge[2];

static uint16_t sum_of(const checkpoint *point) {
    uint8_t low = 'H', high = 'P'; /* So that RAM of all zeros holds no checkpoint. */
    const uint8_t *byte = (const uint8_t *)point;
    for (uint8_t left = sizeof *point; left; left--) high += low += *byte++;
    return high << 8 | low;
}

static scn_bool load(checkpoint *point) {
    ENABLE_RAM;
    const struct copy *copy = &cartridge[cartridge[0].sum != sum_of(&cartridge[0].point)];
    scn_bool whole = copy->sum == sum_of(&copy->point);
    if (whole) memcpy(point, &copy->point, sizeof *point);
    DISABLE_RAM;
    return whole;
}

static void store(const checkpoint *point) {
    ENABLE_RAM;
    memcpy(&cartridge[0].point, point, sizeof *point);
    cartridge[0].sum = sum_of(point);
    memcpy(&cartridge[1], &cartridge[0], sizeof *cartridge);
    DISABLE_RAM;
}

static void on_timer(void) {
    uint8_t bank = CURRENT_BANK;
    SWITCH_ROM(MUSIC_BANK);
    music_tick();
    SWITCH_ROM(bank);
}

void main(void) {
    static const hop_storage storage = {load, store};
    static const scn_config config = {.struct_size = sizeof config, .user = (void *)&storage};
    scn_bool demo = joypad() & J_SELECT;
    scn_manager *m = scn_manager_create(demo ? NULL : &config);
    const scn_backend *backend = scn_gbdk_start();
    scn_gbdk_run_ahead(_cpu != CGB_TYPE); /* A Color has twice the time, and needs no help. */

    /* With a low priority, the screen's splits can interrupt the music. */
    CRITICAL { add_low_priority_TIM(on_timer); }
    TMA_REG = _cpu == CGB_TYPE ? 256 - 128 : 256 - 64; /* 64 times a second, at either speed. */
    TAC_REG = TACF_START | TACF_4KHZ;
    set_interrupts(IE_REG | TIM_IFLAG);

    SWITCH_ROM(HOP_BANK);
    if (demo) {
        demo_play(m, backend, hop_start, hop_demo);
    } else {
        scn_backend_set(m, backend);
        if (hop_start(m) == SCN_OK) scn_run(m);
    }
}
