/** @file
 * What a platform gives the library. */
#ifndef SCN_BACKEND_H
#define SCN_BACKEND_H

#include <scene/input.h>

SCN_BEGIN_DECLS

/** @defgroup backend Backend interface
 * A backend is a table of optional functions, none of which may call the library. An engine with
 * its own loop needs none. The picture is a Game Boy Color's: two wrapping layers of 32x32 tiles,
 * and sprites. A 3D game ignores that part, and draws in its own `draw` callbacks.
 * @{ */

#define SCN_SCREEN_WIDTH 160  /**< The width of the tile picture, in pixels. */
#define SCN_SCREEN_HEIGHT 144 /**< Its height. */

/** The state of one controller. The library zeroes it before each read. This struct never grows. */
typedef struct scn_pad {
    uint16_t buttons;             /**< The `SCN_BUTTON_` bits that are down. */
    int16_t axes[SCN_AXIS_COUNT]; /**< By `SCN_AXIS_` index. */
    uint16_t connected;           /**< Not 0 if a controller is plugged in. */
} scn_pad;

#define SCN_LAYER_MAP 0     /**< The layer that scrolls. */
#define SCN_LAYER_WINDOW 1  /**< The layer over it, with the same tiles and palettes. */
#define SCN_LAYER_SPRITES 2 /**< The sprites. */

/** A rectangle to write into a layer, wrapping at 32 cells. It only ever grows at the end. */
typedef struct scn_cells {
    const uint8_t *tiles;      /**< The top left cell's tile, or NULL to write 0 everywhere. */
    const uint8_t *attributes; /**< Its `SCN_ATTR_` bits, or NULL to write 0 everywhere. */
    scn_size stride;           /**< The bytes from a row of either array to the next. */
    uint8_t bank;              /**< The ROM bank of both. */
    uint8_t layer;             /**< #SCN_LAYER_MAP or #SCN_LAYER_WINDOW. */
    uint8_t column;            /**< The left edge in the layer, from 0 to 31. */
    uint8_t row;               /**< The top edge, from 0 to 31. */
    uint8_t width;             /**< From 1 to 32. */
    uint8_t height;            /**< From 1 to 32. */
} scn_cells;

/** A sprite part on the screen, laid out as in a Game Boy's OAM. This struct never grows. */
typedef struct scn_screen_part {
    uint8_t y;          /**< The top edge plus 16. */
    uint8_t x;          /**< The left edge plus 8. */
    uint8_t tile;       /**< The tile's number. */
    uint8_t attributes; /**< `SCN_ATTR_` bits: see scene/tileset.h, which has the formats too. */
} scn_screen_part;

/** @name Slices
 * @since 1.1
 * @{ */
#define SCN_SLICE_NO_SPRITES 0x02 /**< No sprite shows on the lines of a ::scn_slice. */
/** In place of the map's layer, a ::scn_slice shows the window's, with its own scroll. */
#define SCN_SLICE_BAND 0x08
#define SCN_MAX_SLICES 11 /**< The most that the screen is split into. */
/** @} */

/** Lines of the screen, from the end of the slice before. This struct never grows.
 * @since 1.1 */
typedef struct scn_slice {
    uint8_t flags;    /**< `SCN_SLICE_` bits. */
    uint8_t scroll_x; /**< For #SCN_SLICE_BAND: the scroll that its lines are drawn with. */
    uint8_t scroll_y; /**< Likewise. */
    /** The window's left edge, in place of its own. #SCN_SCREEN_WIDTH hides it, and further down
     * the window goes on with the line that it had come to. */
    uint8_t window_x;
    uint8_t end; /**< The first line below it. The last slice has #SCN_SCREEN_HEIGHT. */
} scn_slice;

/** A platform. Each function gets #user first, or from #load_tiles on, #picture_user. Those draw
 * the tile picture. They run between #begin_picture and #end_picture, only in a game that uses
 * scene/play.h, and, #draw_sprites aside, only when something has changed. */
typedef struct scn_backend {
    scn_size struct_size; /**< `sizeof(scn_backend)`. */
    scn_size reserved;    /**< Must be 0. */
    void *user;           /**< The backend's own state. */
    /** Waits until the next picture is due, for scn_run(). Returns 0 to quit. */
    scn_bool (*wait_frame)(void *user);
    /** A clock in microseconds, which may wrap, for scn_run(). */
    uint32_t (*read_clock)(void *user);
    /** Reads one controller. Each update calls it once for each port, from port 0 up. */
    void (*read_pad)(void *user, uint8_t port, scn_pad *pad);
    /** Starts each scn_draw(). */
    void (*begin_picture)(void *user);
    /** Ends each scn_draw(), and shows the picture. */
    void (*end_picture)(void *user);
    /** Reads up to @p size bytes of a file, from @p offset, and stores the size of the whole file.
     * @p size may be 0. Returns the bytes read, which are fewer only at the end of the file, or
     * #SCN_ERR_NOT_FOUND or #SCN_ERR_IO. Paths have `/` between their parts. */
    int32_t (*read_file)(void *user, const char *path, uint32_t offset, void *buffer, uint32_t size,
                         uint32_t *file_size);
    /** Writes one line, given without its end, to wherever the platform's logs go. */
    void (*log)(void *user, const char *line);
    void *picture_user;     /**< The state of the tile picture, which may be another backend's. */
    scn_screen_part *parts; /**< A table for each scn_draw() to fill, from the start. */
    scn_size part_capacity; /**< Its length. Small profile: at most 40 are used. */
    scn_size reserved_2;    /**< Must be 0. */
    /** Loads tiles for #SCN_LAYER_MAP or #SCN_LAYER_SPRITES, from a ROM bank. Each has numbers 0 to
     * 511, and the two share those with bit 7 set. */
    void (*load_tiles)(void *picture_user, uint8_t layer, uint16_t first, uint16_t count,
                       const uint8_t *tiles, uint8_t bank);
    /** Loads some of the 8 palettes that each of those two has. They start as white to black. */
    void (*load_palettes)(void *picture_user, uint8_t layer, uint8_t first, uint8_t count,
                          const uint16_t *colors, uint8_t bank);
    /** Writes a rectangle of a layer. */
    void (*write_cells)(void *picture_user, const scn_cells *cells);
    /** Puts this pixel of the map's layer in the screen's top left corner. */
    void (*scroll)(void *picture_user, uint8_t x, uint8_t y);
    /** Puts the window's top left corner on a pixel. Off the screen, as at first, it is hidden. */
    void (*place_window)(void *picture_user, uint8_t x, uint8_t y);
    /** Shows the first @p count of #parts, the first in front, as 8x16 pixels each if @p tall. */
    void (*draw_sprites)(void *picture_user, scn_count count, scn_bool tall);
    /** Scales all colours, from 0 for black to 255, as at first. */
    void (*set_brightness)(void *picture_user, uint8_t brightness);
    /** Splits the screen, or with NULL makes it whole, as at first. The slices stay as they are
     * until the next picture begins.
     * @since 1.1 */
    void (*split_screen)(void *picture_user, const scn_slice *slices);
    /** Sets a DMG's 3 palettes, in the order of their `SCN_PALETTE_DMG_` numbers. Each byte has 2
     * bits for each colour, lowest first, from 0 for white to 3 for black. NULL puts back those
     * that they start as.
     * @since 1.1 */
    void (*set_shades)(void *picture_user, const uint8_t *shades);
} scn_backend;

/** @cond */
/* Hosts copy the library's tables, struct_size and all, so only the function's name can tell how
 * long a host's table is. The plain name reads the fields of 1.0. */
SCN_API scn_result scn_backend_set(scn_manager *m, const scn_backend *backend);
#define scn_backend_set scn_backend_set_1_1
/** @endcond */

/** Gives the manager a backend, or with NULL takes it away; not from a callback. The large profile
 * copies the table, and the small one borrows it. */
SCN_API scn_result scn_backend_set(scn_manager *m, const scn_backend *backend);

/** Writes a line to the backend's log, if it has one. */
SCN_API void scn_log(scn_manager *m, const char *line);

/** @} */
SCN_END_DECLS
#endif
