/* Written by scene-pack. Changes will be lost. */
#ifndef SCENE_PACK_LEVELS_H
#define SCENE_PACK_LEVELS_H

#include <scene/map.h>
#include <scene/table.h>

SCN_BEGIN_DECLS

extern const scn_tileset levels_tileset;
#define LEVELS_TILESET_BANK 0
#define LEVELS_TILESET_TILES 7
#define LEVELS_TILESET_PALETTES 1
#define LEVELS_TILE_DOOR 1
#define LEVELS_ATTRS_DOOR {0, 0, 0, 0}
#define LEVELS_ATTR_DOOR 0

extern const scn_map cave_map;
extern const scn_const_table cave_objects;
extern const scn_const_table cave_properties;
#define CAVE_MAP_BANK 0
#define CAVE_MAP_WIDTH 6
#define CAVE_MAP_HEIGHT 2

SCN_END_DECLS
#endif
