#include "demo.h"

/* Two running sums, since a Game Boy cannot afford a 32-bit multiplication. */
struct demo_digest demo_digest;

static scn_pad played_pad;

scn_bool demo_next(demo_player *player, scn_pad *pad) {
    const demo_step *step = player->step;
    pad->connected = 1;
    pad->buttons = step->buttons;
    if (!step->frames) return 0;
    if (++player->done == step->frames) {
        player->done = 0;
        player->step++;
    }
    return 1;
}

void demo_mix(uint16_t value) {
    /* This adds value + 1. SDCC would make the 1 an `inc hl`, which garbles a DMG's sprites
     * whenever the sum so far lies between 0xFE00 and 0xFEFF. */
    uint16_t low = (uint16_t)(demo_digest.low * 5U - (uint16_t)~value);
    demo_digest.low = low;
    demo_digest.high += (uint16_t)(low + (low >> 8));
}

static void log_pair(scn_manager *m, const char *label, const char *value) {
    char line[48];
    char *end = line;
    while (*label) *end++ = *label++;
    while (value && *value && end != line + sizeof line - 1) *end++ = *value++;
    *end = '\0';
    scn_log(m, line);
}

static void note_event(scn_manager *m, uint8_t event, scn_handle subject) {
    demo_mix((uint16_t)scn_frame(m));
    demo_mix((uint16_t)(event << 8 | (uint8_t)scn_type_id(m, subject)));
    if (event == SCN_EVENT_SCENE_NERVE || event == SCN_EVENT_OBJ_NERVE)
        demo_mix((uint8_t)scn_nerve_current(m, subject));
    if (event == SCN_EVENT_SCENE_START) log_pair(m, "scene ", scn_scene_name(m, subject));
    if (event == SCN_EVENT_SCENE_NERVE) log_pair(m, "nerve ", scn_nerve_name(m, subject));
}

void demo_observe(scn_manager *m, void *user, uint8_t event, scn_handle subject) {
    (void)user;
    /* The number of draws depends on the display, so the events of the frame stay out. */
    if (event >= SCN_EVENT_SCENE_INIT) note_event(m, event, subject);
}

static void put_hex(char *out, uint16_t value) {
    for (uint8_t i = 4; i--; value >>= 4) out[i] = "0123456789abcdef"[value & 15];
}

void demo_log_hash(scn_manager *m) {
    char hex[9];
    put_hex(hex, demo_digest.high);
    put_hex(hex + 4, demo_digest.low);
    hex[8] = '\0';
    log_pair(m, "hash ", hex);
}

static void read_played_pad(void *user, uint8_t port, scn_pad *pad) {
    (void)user;
    if (port) return;
    pad->connected = 1;
    pad->buttons = played_pad.buttons;
}

scn_result demo_play(scn_manager *m, const scn_backend *platform,
                     scn_result (*start)(scn_manager *),
                     scn_bool (*next)(scn_manager *, scn_pad *)) {
    static scn_backend backend;
    backend = *platform;
    backend.read_pad = read_played_pad;
    scn_result result = scn_backend_set(m, &backend);
    if (!result) result = scn_observer_set(m, demo_observe, NULL);
    if (!result) result = start(m);
    while (!result && next(m, &played_pad)) {
        if (backend.wait_frame && !backend.wait_frame(backend.user)) break;
        result = scn_update(m);
        if (!result) result = scn_draw(m);
    }
    if (!result) demo_log_hash(m);
    return result;
}
