/* What the assembly needs to know of the C definitions, as in core/sm83/layout.c. */
#include "../../core/sm83/layout.h"
#include "../animation/animation.h"
#include "../decor/decor.h"
#include "../stream/stream.h"

#define FIELD(prefix, type, field) VALUE(prefix##_##field, offsetof(struct type, field))
#define PART(prefix, part, type, field)                                                            \
    VALUE(prefix##_##field, offsetof(struct play, part) + offsetof(struct type, field))

CONSTANT(SCN_MAX_TILESETS);
CONSTANT(SCN_SCREEN_WIDTH);
CONSTANT(SCN_SCREEN_HEIGHT);
CONSTANT(SCN_WALL_PASS);
CONSTANT(SCN_WALL_REMOVE);
CONSTANT(LOOK_SHOWN);
CONSTANT(SCN_HIT_RIGHT);
CONSTANT(SCN_HIT_LEFT);
CONSTANT(SCN_HIT_TOP);
CONSTANT(SCN_HIT_BOTTOM);
CONSTANT(SCN_CONTACT_BEGIN);
CONSTANT(SCN_CONTACT_STAY);
CONSTANT(SCN_CONTACT_END);
CONSTANT(SCN_MAX_CONTACTS);
CONSTANT(CONTACT_BROKEN);
CONSTANT(CHANGED_CELLS);
CONSTANT(BLOCK_CELLS);
CONSTANT(SPARE_ROWS);
CONSTANT(SHORT_REACH);
CONSTANT(OVERRIDE_CHAINS);
CONSTANT(FOOTINGS);
CONSTANT(SCN_TERRAIN_PLATFORM);
VALUE(ALL_ARE_8_BYTES, sizeof(struct body) == 8 && sizeof(struct sheet) == 8 &&
                           sizeof(struct override) == 8 && sizeof(struct camera_axis) == 8);

FIELD(PLAY, play, sheets);
FIELD(PLAY, play, overrides);
FIELD(PLAY, play, override_count);
FIELD(PLAY, play, override_chains);
FIELD(PLAY, play, walls_scene);
FIELD(PLAY, play, solid_to_terrain);
FIELD(PLAY, play, footing);
FIELD(PLAY, play, largest_body);
FIELD(PLAY, play, first_listener);
FIELD(PLAY, play, last_listener);
FIELD(PLAY, play, contacts);
FIELD(PLAY, play, contact_count);
FIELD(PLAY, play, area);
FIELD(PLAY, play, cells);
FIELD(PLAY, play, shown_id);
FIELD(PLAY, play, map_corner);
FIELD(PLAY, play, map_block);
FIELD(PLAY, play, last_corner);
FIELD(LAYER, layer, attributes);
PART(CELLS, cells, scn_cells, layer);
PART(CELLS, cells, scn_cells, column);
PART(WALLS, walls, layer, size);
PART(WALLS, walls, layer, cells);
PART(WALLS, walls, layer, bank);
PART(WALLS, walls, layer, solid_bank);
PART(WALLS, walls, layer, solid_count);
PART(WALLS, walls, layer, attributes);
PART(WALLS, walls, layer, id);
PART(WALLS, walls, layer, terrain);
PART(SPRITES, sprites, sprites, eye);
PART(SPRITES, sprites, sprites, count);
PART(SPRITES, sprites, sprites, limit);
PART(SPRITES, sprites, sprites, parts);
PART(SPRITES, sprites, sprites, drawing);
PART(SPRITES, sprites, sprites, tall);
PART(SPRITES, sprites, sprites, phase);
PART(SPRITES, sprites, sprites, prepared);
PART(SPRITES, sprites, sprites, scene);
PART(FADE, fade, fade, frames_left);
PART(BACKEND, backend, scn_backend, picture_user);
PART(BACKEND, backend, scn_backend, scroll);
PART(BACKEND, backend, scn_backend, write_cells);
FIELD(PLAY, play, automatic);
FIELD(PLAY, play, follow);
FIELD(KIN, kin_columns, parent);
FIELD(KIN, kin_columns, child);
FIELD(KIN, kin_columns, next);
FIELD(KIN, kin_columns, own);
CONSTANT(KIN_FOLLOWS);
FIELD(PLAY, play, changed);
FIELD(PLAY, play, shown);
FIELD(PLAY, play, scroll);
FIELD(SCENERY, scenery, camera);
FIELD(SCENERY, scenery, target);
FIELD(SCENERY, scenery, updates);

CONSTANT(MOMENT_SCENE_END);
CONSTANT(CHANGED_OWNERS);
CONSTANT(CHANGED_TILESETS);
CONSTANT(PART_TEXT);
CONSTANT(PART_SLICES);
CONSTANT(PART_TILES);
CONSTANT(PART_COUNT);
CONSTANT(DECOR_STEP);
CONSTANT(DECOR_SHOW);
CONSTANT(TILES_UNSHOWN);
CONSTANT(SCN_ANIMATION_LOOP);
CONSTANT(SCN_MAX_TEXT_WIDTH);
CONSTANT(SCN_SLICE_BAND);
VALUE(SPELL_TOO_BIG, (uint8_t)SCN_ERR_TOO_BIG);
VALUE(SPELL_INVALID, (uint8_t)SCN_ERR_INVALID);
VALUE(BAND_BYTES, sizeof(struct band));
PART(BACKEND, backend, scn_backend, load_tiles);
PART(BACKEND, backend, scn_backend, split_screen);
FIELD(DECOR, decor, before);
FIELD(DECOR, decor, parts);
FIELD(DECOR, decor, stepping);
FIELD(DECOR, decor, unshown);
FIELD(DECOR, decor, changed);
FIELD(TEXT, text, typing);
FIELD(TEXT, text, wait);
FIELD(TEXT, text, fresh);
FIELD(TEXT, text, only_typed);
FIELD(TEXT, text, font);
FIELD(TEXT, text, scratch);
FIELD(LINE, text_line, typed);
FIELD(SLICES, slices, bands_changed);
FIELD(SLICES, slices, band_count);
FIELD(SLICES, slices, band_of);
FIELD(SLICES, slices, table);
FIELD(SLICES, slices, bands);

CONSTANT(SCN_WALK_TURN_AT_WALLS);
CONSTANT(SCN_WALK_TURN_AT_LEDGES);
CONSTANT(SCN_WALK_FACE);
CONSTANT(SCN_WALK_DRAWN_LEFT);
CONSTANT(SCN_ATTR_FLIP_X);
CONSTANT(WALK_OPTIONS);
CONSTANT(WALK_WENT_LEFT);
CONSTANT(WALK_ON);
CONSTANT(LOOK_PLAYS);
CONSTANT(MOMENT_CLOSE);
FIELD(LATE, late, stream);
FIELD(LATE, late, animate);

CONSTANT(ZONE_NEAR);
CONSTANT(ZONE_KEPT);
CONSTANT(STREAM_COME);
CONSTANT(STREAM_LEAVE);
CONSTANT(STREAM_HURRY);
CONSTANT(STREAM_NEW);
VALUE(VIEW_COLUMNS, VIEW_SQUARES(NULL, 0));
VALUE(VIEW_ROWS, VIEW_SQUARES(NULL, 1));
VALUE(STREAM_SIZES_HOLD, sizeof(scn_stream_row) == 11 && sizeof(scn_row) == 5 &&
                             ORIGIN_ROW == 0x4000 && ROW_STREAMED == 0x8000);
FIELD(STREAM, stream, work);
FIELD(STREAM, stream, square);
FIELD(STREAM, stream, bank);
FIELD(STREAM, stream, axis);
FIELD(STREAM, stream, source);
FIELD(STREAM, stream, rows);
FIELD(STREAM, stream, count);
FIELD(STREAM, stream, first);
FIELD(STREAM, stream, due);
FIELD(STREAM, stream, end);
FIELD(STREAM, stream, reach);
FIELD(STREAM, stream, scene);
FIELD(STREAM, stream, types);
FIELD(STREAM, stream, taken);
