/** @file
 * Objects that come and go with the camera. */
#ifndef SCN_STREAM_H
#define SCN_STREAM_H

#include <scene/body.h>
#include <scene/row.h>

SCN_BEGIN_DECLS

/** @defgroup streams Streams of objects
 * A stream is a level's rows, of which only those near the camera have an object. In each update,
 * just after the camera has moved, rows that have come near spawn. Each object starts with a body
 * on no layer, at its row's place and of its size. Its `init` gets the row, and scn_body_set()
 * keeps that place. An object leaves once both its body and its row are far away, and its row
 * spawns again when the camera returns. If the game removes the object, the row is gone for good.
 *
 * Distances count in squares of 16 pixels: near is within one square of those that the camera may
 * show, and far is beyond two. To spread the work, an update makes only one object come or leave,
 * unless the camera has jumped or a row would be seen without its object.
 *
 * A row never has two objects, and waits while there is no room for one. If its `init` fails for
 * any other reason, the row is gone and the update returns the error.
 * @since 1.1
 * @{ */

/** One object of a level. It reads as an ::scn_row with the columns `type`, `pos_x`, `pos_y`,
 * `width`, `height` and `l_id`, and those of #cells. The last three are missing if they are 0.
 * This struct never grows. */
typedef struct scn_stream_row {
    scn_coord x;           /**< The left edge. `pos_x` has it in pixels. */
    scn_coord y;           /**< The top edge. */
    scn_count width;       /**< In pixels. A point has 0, and gets a body of 1. */
    scn_count height;      /**< In pixels. */
    scn_id type;           /**< An index in scn_stream::types. */
    scn_size id;           /**< Its `l_id`. */
    const scn_cell *cells; /**< Its other columns, up to an #SCN_CELL_END; or NULL. */
} scn_stream_row;

/** A level's rows, as scene-pack writes them. On a Game Boy, all of it lies in one ROM bank. */
typedef struct scn_stream {
    scn_size struct_size;       /**< `sizeof(scn_stream)`. */
    scn_size row_count;         /**< The length of #rows. */
    scn_size type_count;        /**< The length of #types. */
    scn_size by_y;              /**< 0 if the rows are sorted by `x`, and 1 if by `y`. */
    const scn_stream_row *rows; /**< In rising order, best along the level's longer side. */
    const char *const *types;   /**< Names of object types, as for scn_obj_type_named(). */
} scn_stream;

/** The bytes that hold a bit for each of so many rows. */
#define SCN_STREAM_BYTES(rows) (((rows) + 7) / 8)

/** Gives the current scene a stream, which it borrows whole, or with NULL none. No row is gone at
 * first, and the objects of the stream before leave. @p bank is as for scn_map_set(). Gives
 * #SCN_ERR_NOT_FOUND for a name that no type has, and #SCN_ERR_INVALID for rows that are out of
 * order or reach past #SCN_MAX_COORD. Small profile: one scene at a time has a stream, or else
 * #SCN_ERR_FULL, of up to `SCN_MAX_STREAM_ROWS` rows and `SCN_MAX_TYPES` names, or else
 * #SCN_ERR_TOO_BIG. */
SCN_API scn_result scn_stream_set(scn_manager *m, const scn_stream *source, uint8_t bank);

/** For a `destroy`: whether the stream took the object away. It is false if the game removed it,
 * or its scene is ending. */
SCN_API scn_bool scn_stream_left(scn_manager *m, scn_obj obj);

/** Writes which rows of the current scene's stream are gone, as for a checkpoint. Row `i`, by
 * scn_row_index(), is bit `i % 8` of byte `i / 8`, and the bits past the last row are 0. Gives
 * #SCN_ERR_NOT_FOUND with no stream, and #SCN_ERR_INVALID if @p size bytes are too few. */
SCN_API scn_result scn_stream_read_gone(scn_manager *m, uint8_t *bits, scn_size size);

/** Sets which rows are gone, from bits as scn_stream_read_gone() writes them, and fails as it does.
 * The objects of those rows leave, and the other rows can spawn again. */
SCN_API scn_result scn_stream_set_gone(scn_manager *m, const uint8_t *bits, scn_size size);

/** @} */
SCN_END_DECLS
#endif
