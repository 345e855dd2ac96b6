/* Checking a host's map. */
#include "scenery.h"

scn_result scn__map_read(MANAGER_ scn_map *map, const scn_map *from, uint8_t bank) {
    if (!READ_STRUCT(scn_map, map, from, bank)) return LAST_ERROR;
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
