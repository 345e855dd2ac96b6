/** @file
 * Saving a running game, and going on with it in another process. */
#ifndef SCN_SAVE_H
#define SCN_SAVE_H

#include <scene/error.h>

SCN_BEGIN_DECLS
#if !SCN_SMALL

/** @defgroup saves Saves
 * A save holds the whole state of a manager between two frames, and no address. After a load, the
 * game goes on as it would have, and every handle has the value that it had.
 *
 * Each type that is in a save needs a name of its own, by which a later build finds it. If it has
 * data, it also needs #SCN_OBJ_PLAIN_DATA or #SCN_SCENE_PLAIN_DATA, or `save` and `load` callbacks.
 * What the library only borrows, such as maps and tilesets, the game gives again in `load`.
 *
 * Saving, loading and hashing cost the size of the game. In a callback they give #SCN_ERR_BUSY.
 * Large profile only.
 * @since 1.1
 * @{ */

/** What a `save` or a `load` is told. Only the library makes one, and later releases may add fields
 * at its end. */
typedef struct scn_save_info {
    scn_size version; /**< The `save_version` that the values are, or were, written with. */
    scn_bool loading; /**< False in a `save`, so one function can serve as both. */
    /** False for a scene that waits to start. Then its data is only what it was created with, and
     * its `load` may only read. It gets its `init` later, and no `destroy` for this `load`. */
    scn_bool started;
} scn_save_info;

/** A `save` or a `load`, which moves the values of @p data with scn_save_values(). A negative
 * result fails the whole call. A `save` may only read.
 *
 * A `load` runs in place of `init`, when every handle is valid. Each scene's runs first, then its
 * subsystems', and then its other objects' in spawn order. It may not spawn, remove, create, set
 * or discard a scene, or make a call that runs other callbacks: those give #SCN_ERR_BUSY. */
typedef scn_result (*scn_save_callback)(scn_manager *m, void *data, const scn_save_info *info);

/** The host's side of a save. */
typedef struct scn_save_config {
    scn_size struct_size;    /**< `sizeof(scn_save_config)`. */
    scn_size record_version; /**< As a type's `save_version`, for #record. */
    /** For scn_save_write(): takes the next bytes of the save. False ends it with #SCN_ERR_IO. */
    scn_bool (*write)(void *user, const void *bytes, scn_size size);
    void *user; /**< For #write. */
    /** Saves and loads a record of the host's own, or NULL. It runs last, and only its own failure
     * can fail the load after that. It does not run for a save that has no record. */
    scn_save_callback record;
    void *record_data; /**< What #record gets as its data. */
} scn_save_config;

/** Writes a save. If it fails, the bytes so far are of no use, and the game is unchanged. The
 * message names the cause: a type with no name or no way to save its data gives #SCN_ERR_INVALID, a
 * shared name #SCN_ERR_DUPLICATE, and a queued scn_defer() or an archive or a stage that is still
 * loading #SCN_ERR_BUSY. */
SCN_API scn_result scn_save_write(scn_manager *m, const scn_save_config *config);

/** Loads a save into a manager that has its types and has issued no handle, or else gives
 * #SCN_ERR_INVALID. @p config may be NULL. If it fails, each `load` that succeeded gets its
 * `destroy`, and the manager is as before.
 *
 * A file that is cut short or damaged gives #SCN_ERR_CORRUPT, one past the manager's limits
 * #SCN_ERR_FULL, and an unknown type #SCN_ERR_NOT_FOUND. A file that is too new, or a type that has
 * changed in a way that its data cannot follow, gives #SCN_ERR_UNSUPPORTED. */
SCN_API scn_result scn_save_load(scn_manager *m, const scn_save_config *config, const void *bytes,
                                 scn_size size);

/** A hash of what scn_save_write() would write, for finding where two runs part. It fails as that
 * does, and then gives 0. @p config may be NULL. */
SCN_API uint64_t scn_save_hash(scn_manager *m, const scn_save_config *config);

/** In a `save`, writes @p count values of @p width bytes each. In a `load`, reads them. A width of
 * 2, 4 or 8 is an integer, a `float`, a `double` or a handle, in an order that every machine reads
 * alike, and a width of 1 is a byte. Any other width, or a call from elsewhere, gives
 * #SCN_ERR_INVALID.
 *
 * A `load` must ask for the widths that were written, in that order, and for all of them unless its
 * version is newer. A failure reads zeros and fails the save or the load, so it needs no check. */
SCN_API scn_result scn_save_values(scn_manager *m, void *values, scn_size width, scn_size count);

/** scn_save_values() for one number or handle, whose type has the same size on every machine. It is
 * not for a struct or an array, whose bytes it would take as one number. */
#define SCN_SAVE_VALUE(m, variable) scn_save_values(m, &(variable), sizeof(variable), 1)

/** @} */

#endif
SCN_END_DECLS
#endif
