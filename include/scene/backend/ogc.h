/** @file
 * GameCube and Wii, through libogc. */
#ifndef SCN_BACKEND_OGC_H
#define SCN_BACKEND_OGC_H

#include <scene/backend/headless.h>

SCN_BEGIN_DECLS

/** @defgroup ogc GameCube and Wii backend
 * Part of libscene.a in a build for either console; it needs libogc 3.0 or later. It sets up video,
 * GX and the controllers, and logs through `SYS_Report`. Under scn_run(), a game runs at one speed
 * at 50 and at 60 Hz. Reset and power make every scn_run() return from then on. A press of a
 * remote's Home button ends one, and the game may call it again.
 *
 * Each picture starts black, with its depth cleared, and `draw` callbacks may call GX. Once a game
 * has loaded a tileset, the tile picture is drawn after them, which changes GX's state.
 *
 * Port N reads GameCube pad N and Wii remote N together:
 *
 * | libscene | GameCube pad | remote, sideways | remote and Nunchuk | Classic Controller |
 * | --- | --- | --- | --- | --- |
 * | A, B | A, B | 2 or A, 1 or B | A, B | a, b |
 * | X, Y | X, Y | | 1, 2 | x, y |
 * | L, R | L, R | | C, Z | L or ZL, R or ZR |
 * | Start, Select | Start, Z | plus, minus | plus, minus | plus, minus |
 * | main stick | control stick | direction pad | stick | left stick |
 * | second stick | C stick | | | right stick |
 *
 * A main stick pushed past half way also presses the direction pad.
 * @{ */

typedef struct scn_ogc scn_ogc; /**< The state of the backend. */

/** A file that is linked into the program. This struct never grows. */
typedef struct scn_ogc_file {
    const char *path;  /**< As the game asks for it, without `root`. */
    const void *bytes; /**< What it holds. */
    uint32_t size;     /**< How many bytes. */
} scn_ogc_file;

/** How to start. Zero is the default for every field but the first. All pointers are borrowed. */
typedef struct scn_ogc_config {
    scn_size struct_size; /**< `sizeof(scn_ogc_config)`. */
    uint32_t file_count;  /**< The length of #files. */
    /** Searched first. Other paths go to `fopen`, and if that finds nothing, to the one of these
     * whose path differs only in letter case. Several such give #SCN_ERR_IO. */
    const scn_ogc_file *files;
    const char *root; /**< Where those start, such as `sd:/game`. The game mounts it. */
    const void *mode; /**< A `GXRModeObj`. Default: `VIDEO_GetPreferredMode`'s. */
    /** For a game that has set up video and GX itself, in #mode. It ends each scn_draw(), and must
     * copy the picture out and wait for the retrace: the backend then does neither. */
    void (*show)(void *user);
    void *user; /**< Passed to #show. */
} scn_ogc_config;

/** Starts the backend. Returns NULL if one exists already, if there is no memory, or if @p config,
 * which may be NULL, makes no sense; the log then has the cause. */
SCN_API scn_ogc *scn_ogc_create(const scn_ogc_config *config);

/** Frees it, once no manager uses it, and blanks a screen that it set up. If a power button was
 * pressed, the Wii switches off when the program exits. Accepts NULL. */
SCN_API void scn_ogc_destroy(scn_ogc *ogc);

/** The table for scn_backend_set(). It lasts as long as @p ogc. */
SCN_API const scn_backend *scn_ogc_backend(scn_ogc *ogc);

/** What holds the tile picture, for scn_headless_screenshot(). It belongs to @p ogc. */
SCN_API scn_headless *scn_ogc_headless(scn_ogc *ogc);

/** @} */
SCN_END_DECLS
#endif
