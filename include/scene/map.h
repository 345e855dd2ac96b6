/** @file
 * The scrolling map and the window. */
#ifndef SCN_MAP_H
#define SCN_MAP_H

#include <scene/tileset.h>

SCN_BEGIN_DECLS

/** @defgroup maps Maps and the window
 * Each scene can have a map, which scrolls with its camera, and a window, which covers the map from
 * its corner to the right and bottom of the screen. The picture has the map of the topmost scene
 * that set one, and likewise the window, so popping an overlay brings back those below. Queries see
 * a change at once, and the picture at the next draw. Around a map lies tile 0.
 * @{ */

#if SCN_SMALL
#define SCN_MAX_MAP_SIZE 255
#else
#define SCN_MAX_MAP_SIZE 32767 /**< A map's width or height, in tiles. Small profile: 255. */
/** Changed cells, in all maps and windows together. Small profile: a build option. Setting a map or
 * a window again, ending its scene, and a draw that paints cells each pass over them all. */
#define SCN_MAX_OVERRIDES 4096
#endif

/** A grid of tiles. Fill it with designated initialisers, and it compiles against every later
 * release. The library copies the struct and borrows the arrays, which it never writes. After
 * changing them yourself, set the map again. */
typedef struct scn_map {
    scn_size struct_size;      /**< `sizeof(scn_map)`. */
    scn_size width;            /**< In tiles, from 1. */
    scn_size height;           /**< In tiles, from 1. */
    scn_size solid_count;      /**< The length of #solid, up to 256. No later tile is solid. */
    uint8_t bank;              /**< The ROM bank of #cells and #attributes; 0 for this struct's. */
    uint8_t reserved[7];       /**< Must be 0. */
    const uint8_t *cells;      /**< A tile's number for each cell, row by row. */
    const uint8_t *attributes; /**< `SCN_ATTR_` bits for each cell, or NULL for all 0. */
    const uint8_t *solid; /**< By tile number: not 0 if it stops bodies. In this struct's bank. */
    /** Each tile's terrain, as long as #solid and in the same bank, or NULL for all 0. The bit
     * #SCN_TERRAIN_PLATFORM is the library's, and the others mean what the game likes.
     * @since 1.1 */
    const uint8_t *terrain;
} scn_map;

/** The terrain of a one-way platform, which stops only a body that comes down onto it.
 * @since 1.1 */
#define SCN_TERRAIN_PLATFORM 0x01

/** Gives the current scene a map, or with NULL an empty one, and clears its overrides. A map past
 * #SCN_MAX_MAP_SIZE gives #SCN_ERR_TOO_BIG. */
SCN_API scn_result scn_map_set(scn_manager *m, const scn_map *map, uint8_t bank);

/** Overrides a cell of the current scene's map, until the map is set again. Giving a cell what the
 * map has there frees its override. A cell outside the map gives #SCN_ERR_INVALID, and one more
 * than #SCN_MAX_OVERRIDES gives #SCN_ERR_FULL. */
SCN_API scn_result scn_map_set_tile(scn_manager *m, scn_count column, scn_count row, uint8_t tile,
                                    uint8_t attributes);

/** The tile in a cell of the current scene's map, overrides included, or a negative error. */
SCN_API int16_t scn_map_tile(scn_manager *m, scn_count column, scn_count row);

/** As scn_map_set(), for the window, which it also shows. NULL hides the window of a scene below.
 * Only the top left 20x18 cells can be seen. */
SCN_API scn_result scn_window_set(scn_manager *m, const scn_map *map, uint8_t bank);

/** As scn_map_set_tile(), for the window. */
SCN_API scn_result scn_window_set_tile(scn_manager *m, scn_count column, scn_count row,
                                       uint8_t tile, uint8_t attributes);

/** Puts the top left corner of the current scene's window on a pixel; at first (0, 0). */
SCN_API scn_result scn_window_place(scn_manager *m, uint8_t x, uint8_t y);

/** Shows or hides the current scene's window, which keeps its cells and its place. */
SCN_API scn_result scn_window_show(scn_manager *m, scn_bool shown);

/** @name What a split window covers
 * @since 1.1
 * @{ */
#define SCN_COVER_TOP 1  /**< No sprite shows on the lines of the window's top part. */
#define SCN_COVER_REST 2 /**< No sprite shows on the lines of the rest, nor to the left of it. */
/** @} */

/** Splits the current scene's window in two, for a HUD and a dialog box. Its first @p top_rows
 * rows, up to 18, lie along the top of the screen. Any others start at its place, or just below the
 * top part if that is further down. @p cover has `SCN_COVER_` bits. At first both are 0.
 *
 * A backend that cannot split the screen shows the top part just above the rest, or with no rest at
 * the bottom, and covers no sprites.
 * @since 1.1 */
SCN_API scn_result scn_window_split(scn_manager *m, uint8_t top_rows, uint8_t cover);

/** @name Limits of bands
 * @since 1.1
 * @{ */
#define SCN_MAX_BANDS 4      /**< Parallax bands of one map. Small profile: of all maps together. */
#define SCN_MAX_BAND_ROWS 14 /**< The rows of one map's bands, together. */
#define SCN_BAND_WIDTH 32    /**< A band repeats this many of the map's first columns. */
/** @} */

/** Rows of a map that scroll sideways at their own speed. This struct never grows.
 * @since 1.1 */
typedef struct scn_band {
    scn_count row;    /**< The first of them. */
    scn_count height; /**< How many, from 1. */
    uint8_t speed;    /**< In sixteenths of the camera's: 0 stands still, and 16 keeps up. */
    int8_t drift;     /**< Sixteenths of a pixel that it also moves left in each update. */
} scn_band;

/** Gives the current scene's map parallax bands, from the top down, in place of those that it had.
 * The call copies them, and they last until the map is set again. A band goes up and down with the
 * map. It changes only the picture, and shows no overrides or text. A backend that cannot split the
 * screen shows the map as it is.
 *
 * Bands that overlap, are out of order or leave the map give #SCN_ERR_INVALID, as does a map that
 * is narrower than #SCN_BAND_WIDTH. Too many bands or rows give #SCN_ERR_TOO_BIG, and
 * #SCN_ERR_FULL if other scenes have taken the room.
 * @since 1.1 */
SCN_API scn_result scn_map_set_bands(scn_manager *m, const scn_band *bands, scn_count count);

/** @} */
SCN_END_DECLS
#endif
