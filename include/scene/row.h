/** @file
 * Reading one row of a level. */
#ifndef SCN_ROW_H
#define SCN_ROW_H

#include <scene/object.h>

SCN_BEGIN_DECLS

/** @defgroup rows Rows
 * A row has values in named columns, whether it comes from a constant table, a BCSV table or the
 * host. Column names are case-sensitive. A read gives its `fallback` if the row is NULL or lacks
 * the column, and that is no error. It also does, and sets the last error, if the value is of
 * another kind (#SCN_ERR_KIND) or the row's archive or stage is released (#SCN_ERR_STALE). A read
 * looks through the row's columns.
 * @{ */

/** One value of a constant row or of a host's. Write it with an `SCN_CELL_` macro. A number in a
 * cell reads both as an integer and as a float. This struct never grows. */
typedef struct scn_cell {
    const char *column; /**< The column's name. NULL ends the row. */
    const char *string; /**< The value, or NULL if it is a number. */
    int32_t integer;    /**< The number, for scn_row_int(). */
#if !SCN_SMALL
    float real; /**< The number, for scn_row_float(). Large profile only. */
#endif
} scn_cell;

/* clang-format off */
/** @cond */
#if SCN_SMALL
#define SCN_CELL_OF(column, string, integer, real) {column, string, integer}
#else
#define SCN_CELL_OF(column, string, integer, real) {column, string, integer, (float)(real)}
#endif
/** @endcond */
/* clang-format on */

/** A cell with an integer. */
#define SCN_CELL_INT(column, value) SCN_CELL_OF(column, NULL, value, value)
/** A cell with a fraction. scn_row_int() reads @p whole, which is all the small profile keeps. */
#define SCN_CELL_FLOAT(column, whole, value) SCN_CELL_OF(column, NULL, whole, value)
/** A cell with a string. */
#define SCN_CELL_STRING(column, value) SCN_CELL_OF(column, value, 0, 0)
/** Ends a row's cells. */
#define SCN_CELL_END SCN_CELL_OF(NULL, NULL, 0, 0)

/** Where a row is. The library fills it, and its fields are private. It owns nothing, so an object
 * may keep a copy of the one that its `init` gets. This struct never grows. */
struct scn_row {
    /** @cond */
#if SCN_SMALL
    const void *source;
    scn_size index;
    uint8_t bank;
#else
    scn_handle owner;
    const void *source;
    const void *label;
    uint32_t form, part, index, copy, size, extra;
#endif
    /** @endcond */
};

#define SCN_KIND_NONE 0   /**< The row lacks the column. */
#define SCN_KIND_INT 1    /**< An integer. */
#define SCN_KIND_FLOAT 2  /**< A float, or a cell with a fraction. Never in the small profile. */
#define SCN_KIND_STRING 3 /**< A string. */

/** Makes a row of the host's own cells, for scn_obj_place(). It borrows them, up to their
 * #SCN_CELL_END. Gives #SCN_ERR_INVALID for NULL. */
SCN_API scn_result scn_row_open(scn_manager *m, const scn_cell *cells, scn_row *row);

/** The `SCN_KIND_` of a value; #SCN_KIND_NONE on failure. */
SCN_API uint8_t scn_row_kind(scn_manager *m, const scn_row *row, const char *column);

/** Reads an integer. A BCSV field that fills its 8, 16 or 32 bits is signed; a packed one is not.
 */
SCN_API int32_t scn_row_int(scn_manager *m, const scn_row *row, const char *column,
                            int32_t fallback);

/** Copies a string, or else @p fallback (NULL for ""), to @p buffer, with its bytes unchanged. Like
 * `snprintf`, it cuts it to @p size with the NUL, and returns the whole length. */
SCN_API scn_size scn_row_string(scn_manager *m, const scn_row *row, const char *column,
                                const char *fallback, char *buffer, scn_size size);

/** The row's index in the table that stores it; 0 for NULL and for a host's row. */
SCN_API scn_size scn_row_index(scn_manager *m, const scn_row *row);

#if !SCN_SMALL
/** Reads a float. Large profile only, as is all below. */
SCN_API float scn_row_float(scn_manager *m, const scn_row *row, const char *column, float fallback);

/** As scn_row_int(), but a BCSV field is never signed. */
SCN_API uint32_t scn_row_uint(scn_manager *m, const scn_row *row, const char *column,
                              uint32_t fallback);

/** Copies the name of the row's file or constant table, as scn_row_string() does; "" on failure. */
SCN_API scn_size scn_row_file(scn_manager *m, const scn_row *row, char *buffer, scn_size size);

/** Copies the name of the row's @p index th column, as scn_row_string() does; "" past the last and
 * on failure. BCSV keeps only hashes, and gives one as `[00337A8B]`, which every read accepts. */
SCN_API scn_size scn_row_column(scn_manager *m, const scn_row *row, scn_size index, char *buffer,
                                scn_size size);

/** The hash that BCSV stores for a column's name; 0 for NULL. */
SCN_API uint32_t scn_column_hash(const char *column);

/** A place in the world. This struct never grows. */
typedef struct scn_transform {
    float position[3]; /**< From `pos_x`, `pos_y` and `pos_z`. */
    float rotation[3]; /**< From `dir_`: degrees about X, then Y, then Z. */
    float scale[3];    /**< From `scale_`, or 1. */
    float axes[3][3];  /**< #rotation as the directions of the object's own X, Y and Z. */
} scn_transform;

/** Reads a row's place, moved and turned by the zones that it lies in. Missing columns are no
 * error. A value that is not finite gives #SCN_ERR_CORRUPT. */
SCN_API scn_result scn_row_transform(scn_manager *m, const scn_row *row, scn_transform *transform);

/** As scn_row_transform(), for the point in the columns `PREFIX_x`, `PREFIX_y` and `PREFIX_z`. */
SCN_API scn_result scn_row_point(scn_manager *m, const scn_row *row, const char *prefix,
                                 float point[3]);
#endif

/** @} */
SCN_END_DECLS
#endif
