/** @file
 * Tables of rows, and placing them. */
#ifndef SCN_TABLE_H
#define SCN_TABLE_H

#include <scene/row.h>

SCN_BEGIN_DECLS

/** @defgroup tables Tables and placement
 * Placing a row spawns the object type that its string `type`, or if that is missing or empty its
 * `name`, names, and gives the row to that type's `init`.
 * @{ */

/** What a call returns when it has done its share, and must be made again. */
#define SCN_PENDING 1

/** A table as C source, which scene-pack writes. On a Game Boy, all of it lies in one ROM bank or
 * in bank 0, and the names of columns and types have up to 31 bytes. */
typedef struct scn_const_table {
    scn_size struct_size;        /**< `sizeof(scn_const_table)`. */
    scn_size row_count;          /**< The length of #rows. */
    const scn_cell *const *rows; /**< Each row's cells, up to an #SCN_CELL_END. */
    const char *name;            /**< Its file, for messages. Optional. */
} scn_const_table;

/** An open table. The library fills it, and its fields are private. It owns nothing: copy it
 * freely, and never close it. This struct never grows. */
typedef struct scn_table {
    /** @cond */
    scn_row rows;
    /** @endcond */
} scn_table;

/** Opens a constant table, which it borrows. @p bank is its ROM bank, which need not be mapped, or
 * 0 for the one that is. Gives #SCN_ERR_INVALID if a field is wrong. */
SCN_API scn_result scn_table_open(scn_manager *m, const scn_const_table *source, uint8_t bank,
                                  scn_table *table);

#if !SCN_SMALL
/** Checks and opens a BCSV table, whose bytes it borrows. Gives #SCN_ERR_CORRUPT or
 * #SCN_ERR_TOO_BIG for a bad one. Large profile only. */
SCN_API scn_result scn_table_open_bcsv(scn_manager *m, const void *bytes, scn_size size,
                                       scn_bool little_endian, scn_table *table);
#endif

/** The number of rows; 0 on failure. */
SCN_API scn_size scn_table_count(scn_manager *m, const scn_table *table);

/** Gets a row, or gives #SCN_ERR_NOT_FOUND past the last. */
SCN_API scn_result scn_table_row(scn_manager *m, const scn_table *table, scn_size index,
                                 scn_row *row);

#define SCN_PLACE_MORE 1      /**< More is to be placed, so do not call scn_placement_end(). */
#define SCN_PLACE_NO_PLAYER 2 /**< scn_stage_place() leaves out the start point. */

/** How to place, and how far it has come. Zero is the default for every field but the first. Keep
 * it from call to call, as in the scene's data. */
typedef struct scn_placement {
    scn_size struct_size; /**< `sizeof(scn_placement)`. */
    scn_size budget;      /**< The most rows in one call. Default: all. */
    scn_size done;        /**< The rows placed or skipped so far. The library counts it up. */
    scn_size total;       /**< The rows in all. The library sets it. */
    scn_size flags;       /**< `SCN_PLACE_` options. */
    scn_size start_zone;  /**< The id of the zone where scn_stage_place() puts the player. */
    scn_size start;       /**< The `MarioNo` of the start point in that zone. */
    scn_size reserved;    /**< Must be 0. */
    void *user;           /**< Passed to #on_unknown. */
    /** Hears, as code of the scene, of a name that no type has. The last error is set, and its
     * message gives the file and the row. Returns #SCN_OK to skip the row, or an error to fail.
     * Default: fail, with #SCN_ERR_NOT_FOUND, before the call places anything. */
    scn_result (*on_unknown)(scn_manager *m, void *user, const scn_row *row, const char *name);
} scn_placement;

/** Places rows in the current scene, in order, and after the last calls scn_placement_end().
 * Returns #SCN_PENDING while rows are left. @p placement may be NULL. If an `init` or `on_unknown`
 * fails, or there is no room for an object, the call ends part way and returns that error. The
 * objects before it stay, `done` is the row that failed, and scn_placement_end() lets them run. */
SCN_API scn_result scn_table_place(scn_manager *m, const scn_table *table,
                                   scn_placement *placement);

/** @} */
SCN_END_DECLS
#endif
