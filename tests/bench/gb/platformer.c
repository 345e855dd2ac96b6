/* Prints what a platformer pays, in M-cycles. A hero that listens for contacts runs along a level
 * with a HUD, and the camera follows. Each figure is the mean over many frames of that game. */
#include "level.h"
#include "probe.h"

enum { FRAMES = 192, FEW_WALKERS = 2, MANY_WALKERS = 10 };

static __at(0xC000) scn_screen_part parts[40];
static const scn_backend backend = {
    .struct_size = sizeof(scn_backend), .parts = parts, .part_capacity = 40};
static scn_manager *m;

static void report(const char *name, uint32_t total, uint16_t count) {
    probe_text(name);
    probe_text(" ");
    probe_number((total + count / 2) / count);
    probe_text("\n");
}

static void start_level(uint8_t walkers, scn_bool streams) {
    level.walkers = walkers;
    level.streams = streams;
    scn_scene_set(m, scn_scene_create(m, LEVEL, NULL, 0));
    for (uint8_t i = 0; i != 8; ++i) scn_update(m), scn_draw(m);
    level.spawned = level.left = 0;
}

static uint32_t count_frames(uint8_t walkers) {
    uint32_t total = 0;
    start_level(walkers, 0);
    for (uint8_t i = 0; i != FRAMES; ++i) {
        PROBE_BEGIN();
        scn_update(m);
        scn_draw(m);
        PROBE_END();
        total += probe_cycles();
    }
    /* Each of them and the hero must be in sight, with two parts. */
    if (!parts[2 * walkers + 1].y || parts[2 * walkers + 2].y) probe_exit(2);
    return total;
}

static uint16_t count_update(void) {
    PROBE_BEGIN();
    scn_update(m);
    PROBE_END();
    uint16_t cycles = (uint16_t)probe_cycles();
    scn_draw(m);
    return cycles;
}

/* Each update counts by what it takes more than in the same run with no stream. One in which a row
 * spawns is set against the cheapest since the last such, which leaves out the coins in play. */
static void count_stream(void) {
    static uint16_t plain[FRAMES];
    uint32_t spawning = 0, all = 0;
    uint16_t cheapest = UINT16_MAX;
    start_level(0, 0);
    for (uint8_t i = 0; i != FRAMES; ++i) plain[i] = count_update();
    start_level(0, 1);
    for (uint8_t i = 0; i != FRAMES; ++i) {
        uint8_t before = level.spawned;
        uint16_t more = count_update() - plain[i];
        all += more;
        if (more < cheapest) cheapest = more;
        if (level.spawned == before) continue;
        spawning += more - cheapest;
        cheapest = UINT16_MAX;
    }
    if (level.spawned < 10 || level.left < 10) probe_exit(3);
    report("gb-stream-spawn", spawning, level.spawned);
    report("gb-stream-frame", all, FRAMES);
}

int main(void) {
    m = scn_manager_create(NULL);
    scn_backend_set(m, &backend);
    scn_scene_register_banked(m, LEVEL, &level_type, LEVEL_BANK);
    for (scn_id id = 0; id != TYPES; ++id)
        scn_obj_register_banked(m, id, &object_types[id], LEVEL_BANK);

    uint32_t few = count_frames(FEW_WALKERS);
    report("gb-walker", count_frames(MANY_WALKERS) - few, FRAMES * (MANY_WALKERS - FEW_WALKERS));
    count_stream();

    level.counts_calls = 1;
    start_level(0, 0);
    for (uint8_t i = 8; i != FRAMES; ++i) scn_update(m);
    report("gb-map-tile", level.cycles[CALL_TILE], FRAMES);
    report("gb-terrain", level.cycles[CALL_TERRAIN], FRAMES);
    report("gb-sprite-play", level.cycles[CALL_PLAY], FRAMES);
    probe_exit(scn_last_error(m) != SCN_OK);
    return 0;
}
