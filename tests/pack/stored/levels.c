/* Written by scene-pack. Changes will be lost. */
#include "levels.h"

static const uint8_t levels_tileset_tiles[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF,
    0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF,
    0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF,
    0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF,
    0xFF, 0xC0, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00,
    0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00,
};
static const uint16_t levels_tileset_palettes[] = {
    0x03E0, 0x001F, 0x7C00, 0x0000,
};
const scn_tileset levels_tileset = {
    .struct_size = sizeof(scn_tileset),
    .kind = SCN_TILESET_MAP,
    .tile_count = 7,
    .first_tile = 0,
    .palette_count = 1,
    .first_palette = 0,
    .tiles = levels_tileset_tiles,
    .palettes = levels_tileset_palettes,
};

#if SCN_MAX_MAP_SIZE < 6
#error "cave_map is too large for this profile"
#endif
static const uint8_t cave_map_cells[] = {
    0, 0, 5, 6, 6, 5, 0, 0, 6, 6, 6, 6,
};
static const uint8_t cave_map_attributes[] = {
    0, 0, 0, 0, 0, 32, 0, 0, 0, 0, 0, 0,
};
static const uint8_t cave_map_solid[] = {
    0, 0, 0, 0, 0, 1, 1,
};
const scn_map cave_map = {
    .struct_size = sizeof(scn_map),
    .width = 6,
    .height = 2,
    .solid_count = 7,
    .cells = cave_map_cells,
    .attributes = cave_map_attributes,
    .solid = cave_map_solid,
};

static const char text0[] = "type";
static const char text1[] = "Sign";
static const char text2[] = "pos_x";
static const char text3[] = "pos_y";
static const char text4[] = "width";
static const char text5[] = "height";
static const char text6[] = "l_id";
static const char text7[] = "tile";
static const char text8[] = "say \042*/";
static const char text9[] = "\042a\134b\042\077\077/\012\303\2511";
static const char text10[] = "cave.tmx";
static const scn_cell cave_objects_cells[] = {
    SCN_CELL_STRING(text0, text1), SCN_CELL_FLOAT(text2, 5, 4.75), SCN_CELL_INT(text3, 0),
    SCN_CELL_INT(text4, 16), SCN_CELL_INT(text5, 16), SCN_CELL_INT(text6, 1),
    SCN_CELL_INT(text7, 0), SCN_CELL_STRING(text8, text9), SCN_CELL_END,
};
static const scn_cell *const cave_objects_rows[] = {
    cave_objects_cells + 0,
};
const scn_const_table cave_objects = {
    .struct_size = sizeof(scn_const_table),
    .row_count = 1,
    .name = text10,
    .rows = cave_objects_rows,
};

static const char text11[] = "least";
static const scn_cell cave_properties_cells[] = {
    SCN_CELL_INT(text11, INT32_MIN), SCN_CELL_END,
};
static const scn_cell *const cave_properties_rows[] = {
    cave_properties_cells + 0,
};
const scn_const_table cave_properties = {
    .struct_size = sizeof(scn_const_table),
    .row_count = 1,
    .name = text10,
    .rows = cave_properties_rows,
};
