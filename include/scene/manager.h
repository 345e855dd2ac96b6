/** @file
 * The manager, its memory and the frame. */
#ifndef SCN_MANAGER_H
#define SCN_MANAGER_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup manager Manager and frame
 * The manager owns every scene and object. Call scn_run(), or scn_update() and scn_draw() from a
 * loop of your own. Inside a callback, the calls that run a frame give #SCN_ERR_BUSY.
 * @{ */

/** How to make a manager. Zero is the default for every field but the first. The small profile
 * takes its capacities from build options, and ignores the fields that are marked (large). */
typedef struct scn_config {
    scn_size struct_size;  /**< `sizeof(scn_config)`. */
    scn_size block_size;   /**< The size of #block. (large) */
    scn_count max_objects; /**< In all scenes together. Default 4,194,304. (large) */
    scn_count max_scenes;  /**< Running or yet to start. Default 64. (large) */
    scn_count max_queued;  /**< Posts, timers and deferred functions. Default 1,048,576. (large) */
    /** Nested callbacks. Default 64, at most 4,096; small: 8 for both. In an optimised build, each
     * level takes up to 1 KiB of the C stack, beside the callback's own locals. */
    scn_count max_depth;
    scn_count rate;      /**< Updates a second in scn_advance(). Default 60, at most 1,000. */
    scn_count max_steps; /**< Updates in one scn_advance(). Default 4, at most 1,000. */
    void *user;          /**< What scn_user() returns: the place for data that outlives scenes. */
    void *block;         /**< One fixed block, to use instead of an allocator. (large) */
    /** Returns memory that is aligned for any type, or NULL. Default: `malloc`. (large) */
    void *(*allocate)(void *allocator_user, scn_size size);
    /** Takes back what #allocate gave for that size. Give both or neither. (large) */
    void (*release)(void *allocator_user, void *memory, scn_size size);
    void *allocator_user; /**< Passed to those two, which must not call the library. (large) */
    scn_result *failure;  /**< Receives the reason if scn_manager_create() fails. */
} scn_config;

/** @cond */
#if SCN_SMALL /* A host that was compiled for the other profile must not link. */
#define scn_manager_create scn_manager_create_small
#endif
/** @endcond */

/** Makes a manager; NULL on failure. @p config may be NULL. The small profile has one manager at a
 * time, and its calls ignore `m`. */
SCN_API scn_manager *scn_manager_create(const scn_config *config);

/** Ends every scene, top first, and frees everything, in time that follows what it holds. Accepts
 * NULL. */
SCN_API scn_result scn_manager_destroy(scn_manager *m);

/** The `user` pointer of the config. */
SCN_API void *scn_user(scn_manager *m);

/** Runs one frame of game logic. It always finishes, and returns the first error that a callback
 * gave to scn_fail() or that a scene's `init` returned to no caller. */
SCN_API scn_result scn_update(scn_manager *m);

/** Draws the visible scenes, bottom first, and returns errors as scn_update() does. Call it any
 * number of times for each update. */
SCN_API scn_result scn_draw(scn_manager *m);

/** The number of updates begun so far. It wraps. */
SCN_API scn_frames scn_frame(scn_manager *m);

/** Lets time pass, and runs the updates that it is worth. Time beyond `max_steps` updates is
 * dropped. Stops early on an error, which it returns, and runs none while scn_quitting(). */
SCN_API scn_result scn_advance(scn_manager *m, uint32_t microseconds);

/** The part of a step that scn_advance() has left over, in 65,536ths, for interpolation. */
SCN_API uint16_t scn_step_fraction(scn_manager *m);

/** Updates and draws until scn_quit(), until the backend asks to quit, until no scene is left, or
 * until a frame fails, and returns that frame's error. Contacts that wait for room do not end it.
 * With no clock in the backend, and on a Game Boy, each picture gets one update. Gives
 * #SCN_ERR_NO_SCENE if there is none to start with. */
SCN_API scn_result scn_run(scn_manager *m);

/** Makes scn_run() return after this frame. It clears the request as it does. */
SCN_API void scn_quit(scn_manager *m);

/** Withdraws a scn_quit(), now, so that a loop of your own can go on or start again. */
SCN_API void scn_quit_cancel(scn_manager *m);

/** Whether a scn_quit() stands, for a loop of your own. */
SCN_API scn_bool scn_quitting(scn_manager *m);

/** The bytes that the manager holds, up to 2^32 - 1. Small profile: the static size of the core. */
SCN_API scn_size scn_memory_used(scn_manager *m);

/** @} */
SCN_END_DECLS
#endif
