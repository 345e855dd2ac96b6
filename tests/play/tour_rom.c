/* The tour as a ROM. After each step it holds the picture still, and prints the digest. */
#include "probe.h"
#include "tour.h"

#ifdef WITH_GBDK
#include <gbdk/platform.h>
#include <scene/backend/gbdk.h>
#define platform_start() scn_gbdk_start()
#else
static __at(0xC000) scn_screen_part table[40];
static const scn_backend table_only = {
    .struct_size = sizeof(scn_backend), .parts = table, .part_capacity = 40};
#define platform_start() (&table_only)
#define vsync() ((void)0)
extern __sfr _current_bank;
#define SWITCH_ROM(bank) (*(volatile uint8_t *)0x2000 = _current_bank = (bank))
#endif

static const scn_backend *platform;
static scn_backend backend;

static void count_parts(void *user, scn_count count, scn_bool tall) {
    tour_part_count = count;
    if (platform->draw_sprites) platform->draw_sprites(user, count, tall);
}

void main(void) {
    scn_manager *m = scn_manager_create(NULL);
    platform = platform_start();
    backend = *platform;
    backend.draw_sprites = count_parts;
    tour_parts = backend.parts;
    scn_backend_set(m, &backend);
    SWITCH_ROM(TOUR_CODE_BANK);
    tour_start(m);
    for (;;) {
        uint16_t digest = tour_step(m);
        vsync();
        vsync();
        probe_hex(digest);
        vsync();
    }
}
