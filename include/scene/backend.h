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

/** The state of one controller. The library zeroes it before each read. */
typedef struct scn_pad {
    uint16_t buttons;             /**< The `SCN_BUTTON_` bits that are down. */
    int16_t axes[SCN_AXIS_COUNT]; /**< By `SCN_AXIS_` index. */
    uint16_t connected;           /**< Not 0 if a controller is plugged in. */
} scn_pad;

/** A platform. Each function gets #user first. */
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
} scn_backend;

/** Gives the manager a backend, or with NULL takes it away; not from a callback. The large profile
 * copies the table, and the small one borrows it. */
SCN_API scn_result scn_backend_set(scn_manager *m, const scn_backend *backend);

/** Writes a line to the backend's log, if it has one. */
SCN_API void scn_log(scn_manager *m, const char *line);

/** @} */
SCN_END_DECLS
#endif
