#include "game.h"

uint64_t mix(uint64_t value) {
    for (int round = 0; round != 3; round++) value = (value ^ value >> 29) * 0xD1342543DE82EF95 + 1;
    return value >> 32 | value << 32;
}

uint64_t next_roll(void) { return mix(++game.rolls); }

int64_t shown(int64_t argument) {
    tell("  with %lld", (long long)argument);
    return argument;
}

uint32_t pick_number(uint64_t roll, uint32_t limit) {
    if (!ONE_IN(25)) return (uint32_t)shown(BELOW(limit));
    return (uint32_t)ONE_OF(limit, 127, 255, 256, 65535, 65536, INT32_MAX, UINT32_MAX);
}

static scn_handle choose_handle(uint64_t roll, enum kind kind) {
    const struct life *life = game.life_count ? &game.lives[BELOW(game.life_count)] : NULL;
    if (ONE_IN(60)) return ONE_IN(2) ? 0 : (scn_handle)(DIE >> BELOW(64));
    if (ONE_IN(40)) kind = (enum kind)BELOW(KIND_COUNT);
    if (kind <= BODY && ONE_IN(4) && scn_self(m)) return scn_self(m);
    if (kind == SCENE && !ONE_IN(3)) return scn_scene_current(m);
    if (kind == SCENE && life && ONE_IN(2)) return life->scene;
    if (kind == OBJECT && life && ONE_IN(2)) return life->handle;
    /* The newer, the likelier. */
    const scn_handle kept = game.kept[kind][BELOW(1 + BELOW(KEPT))];
    return kept ? kept : *game.kept[kind];
}

scn_handle pick_handle(uint64_t roll, enum kind kind) {
    scn_handle handle = choose_handle(roll, kind);
    tell("  with #%llx", (unsigned long long)handle);
    return handle;
}

const char *pick_name(uint64_t roll) {
    static const char *const odd[] = {NULL,
                                      "",
                                      "COIN",
                                      "nobody",
                                      "\"\\\n\xFF\xC3\xA9%s",
                                      "a name that is longer than a Game Boy's buffer"};
    const char *name = ONE_IN(6) ? odd[BELOW(COUNT(odd))] : type_names[BELOW(TYPE_COUNT)];
    tell("  with \"%s\"", name ? name : "(NULL)");
    return name;
}

static void release(enum kind kind, scn_handle handle) {
    if (handle && kind == NEW_SCENE) scn_scene_discard(m, handle);
#if !SCN_SMALL
    if (handle && (kind == ARCHIVE || kind == STAGE)) scn_load_release(m, handle);
#endif
}

scn_handle keep(enum kind kind, scn_handle handle) {
    scn_handle *kept = game.kept[kind];
    if (!handle || handle == *kept) return handle;
    if (kept[KEPT - 1] != handle) release(kind, kept[KEPT - 1]);
    memmove(kept + 1, kept, (KEPT - 1) * sizeof *kept);
    return *kept = handle;
}

void release_kept(void) {
    for (int kind = 0; kind != KIND_COUNT; kind++)
        for (int i = 0; i != KEPT; i++) release((enum kind)kind, game.kept[kind][i]);
    memset(game.kept, 0, sizeof game.kept);
}
