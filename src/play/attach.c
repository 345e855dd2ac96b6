/* How the module joins a manager, on the first call that needs it, and reads a host's structs. */
#define PLAY_IS_FAR
#include "internal.h"

void scn__play_forget_picture(MANAGER) {
    PLAY.changed = CHANGED_ALL;
    PLAY.stale_areas = 0xFF;
#if SCN_SMALL
    /* The table may lie in any bank. */
    scn__bytes_zero(&SCREEN, sizeof SCREEN);
    if (HAS_BACKEND) scn_bank_copy(NULL, &SCREEN, BACKEND, sizeof SCREEN, G.backend_bank);
#endif
    scn_size capacity = SCREEN.parts ? SCREEN.part_capacity : 0;
    PLAY.sprites.parts = SCREEN.parts;
    PLAY.sprites.prepared = 0;
    PLAY.sprites.capacity = capacity < MAX_PARTS ? (scn_count)capacity : MAX_PARTS;
    if (PLAY.sprites.gap_at > PLAY.sprites.capacity) PLAY.sprites.gap_at = 0;
}

scn_bool scn__play_open(MANAGER) {
#if !SCN_SMALL
    if (!(G.play_state = scn__heap_take(m, sizeof PLAY))) return 0;
#endif
    scn__bytes_zero(&PLAY, sizeof PLAY);
    PLAY.fade.level = (uint16_t)SCN_BRIGHTNESS_FULL << 8;
    G.play = PLAY_HOOK;
    scn__play_forget_picture(M);
    return 1;
}

scn_bool scn__play_attach(MANAGER) {
    return !scn__gate(M_ FOR_CHANGE) && (G.play || scn__play_open(M));
}

scn_bool scn__play_read(MANAGER_ void *to, scn_size size, const void *from, uint8_t bank) {
#if SCN_SMALL
    return scn__struct_fetch(to, size, from, bank);
#else
    (void)bank;
    return scn__struct_read(m, to, size, from);
#endif
}

scn_result scn__map_read(MANAGER_ scn_map *map, const scn_map *from, uint8_t bank) {
    if (!scn__play_read(M_ map, sizeof *map, from, bank)) return LAST_ERROR;
    for (size_t i = 0; i != sizeof map->reserved; ++i)
        if (map->reserved[i]) return FAIL(SCN_ERR_UNSUPPORTED, "the map's reserved field is not 0");
    if (!map->width || !map->height || !map->cells)
        return FAIL(SCN_ERR_INVALID, "the map has no width, no height or no cells");
    if (map->solid_count > 256 || (map->solid_count && !map->solid))
        return FAIL(SCN_ERR_INVALID, "the map's solid_count is past 256, or its solid is NULL");
    if (map->width > SCN_MAX_MAP_SIZE || map->height > SCN_MAX_MAP_SIZE)
        return FAIL(SCN_ERR_TOO_BIG, "a map can be %u tiles each way", (unsigned)SCN_MAX_MAP_SIZE);
    return SCN_OK;
}
