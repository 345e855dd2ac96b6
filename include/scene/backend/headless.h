/** @file
 * A backend with no hardware. */
#ifndef SCN_BACKEND_HEADLESS_H
#define SCN_BACKEND_HEADLESS_H

#include <scene/backend.h>

SCN_BEGIN_DECLS

/** @defgroup headless Headless backend
 * For tests, demos and screenshots: scripted input, a clock that ticks once for each picture, files
 * through the C library, and the tile picture drawn into memory. To show that picture in a window
 * of your own, copy the table and replace `user` and the functions that take it.
 *
 * If no file has the exact path that is asked for, the one whose path differs only in the case of
 * ASCII letters is read. If several do, the result is #SCN_ERR_IO, and the log says why.
 * @{ */

#define SCN_MODEL_DESKTOP 0 /**< Colour, 1,024 sprite parts, smooth fades. */
#define SCN_MODEL_COLOR 1   /**< A Game Boy Color: 40 parts, 10 on a line, fades in 4 steps. */
#define SCN_MODEL_DMG 2     /**< The first Game Boy: the same limits, in 4 greys. */

typedef struct scn_headless scn_headless; /**< The state of one headless backend. */

/** One step of a script. This struct never grows. */
typedef struct scn_input_step {
    uint16_t frames;  /**< For how many updates. */
    uint16_t buttons; /**< The `SCN_BUTTON_` bits that are down. */
} scn_input_step;

/** How to make a headless backend. Zero is the default for every field but the first. */
typedef struct scn_headless_config {
    scn_size struct_size;  /**< `sizeof(scn_headless_config)`. */
    uint32_t model;        /**< The `SCN_MODEL_` whose picture it draws. */
    uint32_t max_pictures; /**< Makes scn_run() return after so many. Default: no limit. */
    uint32_t rate;         /**< Pictures in a second of its clock. Default 60. */
    const char *root;      /**< The folder that paths start in; borrowed. Default: the current. */
    void (*log)(void *user, const char *line); /**< Receives scn_log(). Default: nothing does. */
    void *user;                                /**< Passed to #log. */
} scn_headless_config;

/** Makes a backend on the C heap; NULL if there is no memory or @p config, which may be NULL, makes
 * no sense. */
SCN_API scn_headless *scn_headless_create(const scn_headless_config *config);

/** Frees it, once no manager uses it. Accepts NULL. */
SCN_API void scn_headless_destroy(scn_headless *headless);

/** The table for scn_backend_set(). It lasts as long as @p headless. */
SCN_API const scn_backend *scn_headless_backend(scn_headless *headless);

/** Sets what a port reads from the next update on. Call it for each change of a device: a press
 * counts even if another call ends it before the update. At first only port 0 is connected. A port
 * that does not exist gives #SCN_ERR_INVALID. */
SCN_API scn_result scn_headless_set_pad(scn_headless *headless, uint8_t port, const scn_pad *pad);

/** Plays a script on port 0 from the next update, on top of what scn_headless_set_pad() gave it.
 * The steps are borrowed until they end. */
SCN_API void scn_headless_play(scn_headless *headless, const scn_input_step *steps, uint32_t count);

/** Draws the picture of the last scn_draw(), and returns its #SCN_SCREEN_WIDTH by
 * #SCN_SCREEN_HEIGHT pixels as 0xFFRRGGBB, top row first. The next call overwrites them. */
SCN_API const uint32_t *scn_headless_pixels(scn_headless *headless);

/** Saves that picture as a BMP file, or gives #SCN_ERR_IO. @p path does not start in `root`. */
SCN_API scn_result scn_headless_screenshot(scn_headless *headless, const char *path);

/** @} */
SCN_END_DECLS
#endif
