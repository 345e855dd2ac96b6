/** @file
 * Tiles, palettes and sprite frames. */
#ifndef SCN_TILESET_H
#define SCN_TILESET_H

#include <scene/animation.h>
#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup tilesets Tilesets
 * Graphics are in the Game Boy's formats, as GBDK's png2asset writes them. Maps and sprites each
 * have 8 palettes and 256 tiles, and share tiles 128 to 255. A Game Boy Color has as many tiles
 * again, from 256, for #SCN_ATTR_HIGH_TILE.
 *
 * A call that takes a struct and a `bank` reads the struct from that ROM bank, where 0 means the
 * one that is mapped at the call. The large profile ignores banks.
 * @{ */

#define SCN_MAX_TILESETS 8 /**< The number of slots. */

#define SCN_TILESET_MAP 0          /**< For the map and the window. */
#define SCN_TILESET_SPRITES 1      /**< For sprites whose parts are 8x8 pixels. */
#define SCN_TILESET_TALL_SPRITES 2 /**< For parts of 8x16: an even tile above the next one. */

#define SCN_ATTR_PALETTE 0x07   /**< The bits of an attribute byte that choose the palette. */
#define SCN_ATTR_HIGH_TILE 0x08 /**< Adds 256 to the tile's number. Not on a DMG. */
#define SCN_ATTR_INVERT 0x10    /**< Reverses a sprite's greys. Only on a DMG. */
#define SCN_ATTR_FLIP_X 0x20    /**< Mirrors left and right. On a DMG, only for sprites. */
#define SCN_ATTR_FLIP_Y 0x40    /**< Mirrors top and bottom. On a DMG, only for sprites. */
#define SCN_ATTR_BEHIND 0x80    /**< The map's colours 1 to 3 cover the sprite. */

/** A colour, from red, green and blue of 0 to 255. */
#define SCN_RGB(r, g, b) ((uint16_t)((r) >> 3 | (g) >> 3 << 5 | (b) >> 3 << 10))

#define SCN_PART_END (-128) /**< The `dy` that ends a frame. */

/** One part of a sprite's frame, laid out as GBDK's `metasprite_t`. This struct never grows. */
typedef struct scn_sprite_part {
    int8_t dy;          /**< Pixels down from the part before, or from the sprite's origin. */
    int8_t dx;          /**< Pixels to the right of it. */
    uint8_t tile;       /**< Counted from the tileset's first tile. */
    uint8_t attributes; /**< `SCN_ATTR_` bits. The palette is counted from the tileset's first. */
} scn_sprite_part;

/** Graphics to load. Every field but the first is optional. Fill it with designated initialisers,
 * and it compiles against every later release. The arrays must last while it is loaded. */
typedef struct scn_tileset {
    scn_size struct_size;  /**< `sizeof(scn_tileset)`. */
    scn_size tile_count;   /**< The tiles at #tiles. */
    scn_size first_tile;   /**< The number that the first one gets. */
    scn_size frame_count;  /**< The length of #frames, up to 255. */
    uint8_t kind;          /**< An `SCN_TILESET_`. The sprites loaded last set the size for all. */
    uint8_t palette_count; /**< The palettes at #palettes. */
    uint8_t first_palette; /**< The number that the first one gets. */
    uint8_t bank;          /**< The ROM bank of the arrays; 0 for this struct's. */
    uint8_t reserved[4];   /**< Must be 0. */
    /** 16 bytes for each tile: for each row, a byte of low bits and a byte of high bits, with the
     * left pixel in bit 7. In sprites, colour 0 is clear. */
    const uint8_t *tiles;
    const uint16_t *palettes; /**< 4 of #SCN_RGB each. A DMG shows white to black instead. */
    /** For sprites: an array of pointers, each to the ::scn_sprite_part array of one frame, such
     * as png2asset's `NAME_metasprites`. */
    const void *frames;
} scn_tileset;

/** Loads a tileset at the next draw, in place of what @p slot held. When the current scene ends,
 * its tilesets go, and those of the scenes below come back. With no scene, it lasts as long as the
 * manager. Tiles or palettes past the last give #SCN_ERR_INVALID. Small profile: 12 loads in all
 * scenes together, then #SCN_ERR_FULL.
 *
 * Each tile and palette shows the latest of the loaded tilesets that cover it. One that none covers
 * keeps what it had, which a snapshot does not record; only the map's tile 0 goes blank, and the
 * first palettes grey. The call reads every part of every frame. */
SCN_API scn_result scn_tileset_load(scn_manager *m, uint8_t slot, const scn_tileset *tileset,
                                    uint8_t bank);

#if SCN_SMALL
#define SCN_MAX_TILE_ANIMATIONS 8
#define SCN_MAX_PALETTE_CHANGES 8
#else
#define SCN_MAX_TILE_ANIMATIONS 256 /**< In all scenes together. Small profile: 8. @since 1.1 */
#define SCN_MAX_PALETTE_CHANGES 128 /**< In all scenes together. Small profile: 8. @since 1.1 */
#endif

/** Plays an array of tile animations from their first steps, in place of those that the current
 * scene had, whose tiles are then loaded again. It borrows the array. They advance in each update
 * of the scene, even in a stop, and end with it. One is not shown while any of its tiles belongs to
 * a later one of the array, or to a tileset or an animation of a scene above.
 *
 * An animation with no steps or tiles, or with tiles that it cannot have, gives #SCN_ERR_INVALID.
 * More than #SCN_MAX_TILE_ANIMATIONS give #SCN_ERR_FULL.
 * @since 1.1 */
SCN_API scn_result scn_tileset_animate(scn_manager *m, const scn_tile_animation *animations,
                                       scn_count count, uint8_t bank);

/** @name Numbers of palettes
 * @since 1.1
 * @{ */
#define SCN_PALETTE_MAP 0           /**< The first of the 8 palettes of the map and the window. */
#define SCN_PALETTE_SPRITES 8       /**< The first of the sprites' 8. */
#define SCN_PALETTE_DMG_MAP 16      /**< A DMG's one palette for the map and the window. */
#define SCN_PALETTE_DMG_SPRITES 17  /**< A DMG's palette for sprites. */
#define SCN_PALETTE_DMG_INVERTED 18 /**< Its palette for sprites with #SCN_ATTR_INVERT. */
/** @} */

/** Gives a palette, by its `SCN_PALETTE_` number, a copy of 4 colours from the next picture on.
 * NULL takes the change back. It lasts until the current scene ends, whatever that scene loads, and
 * the tilesets and changes of a scene above come before it. Only a DMG shows the last three
 * palettes, in the nearest of its greys. One more than #SCN_MAX_PALETTE_CHANGES gives
 * #SCN_ERR_FULL.
 * @since 1.1 */
SCN_API scn_result scn_palette_set(scn_manager *m, uint8_t palette, const uint16_t *colors);

/** @} */
SCN_END_DECLS
#endif
