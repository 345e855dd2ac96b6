/** @file
 * Integer types, handles and the version. */
#ifndef SCN_BASICS_H
#define SCN_BASICS_H

#ifdef __PORT_sm83
#include <types.h> /* GBDK's defines NULL without a guard, so it must come first. */
#endif

#include <scene/config.h>
#include <stddef.h>
#include <stdint.h>

/** @cond */
#ifdef __cplusplus
#define SCN_BEGIN_DECLS extern "C" {
#define SCN_END_DECLS }
#else
#define SCN_BEGIN_DECLS
#define SCN_END_DECLS
#endif

#if defined(SCN_EXPORT) && defined(_WIN32)
#define SCN_API __declspec(dllexport)
#elif defined(SCN_EXPORT)
#define SCN_API __attribute__((visibility("default")))
#else
#define SCN_API
#endif
/** @endcond */

SCN_BEGIN_DECLS

/** @defgroup basics Handles and basic types
 * A handle names a scene, an object or a timer. Once that is gone, the handle is stale: every call
 * refuses it with #SCN_ERR_STALE. 0 is no handle, and unless a call says otherwise gives the same
 * error, in place of the one that made it 0.
 * @{ */

#if SCN_SMALL
typedef uint16_t scn_handle;
typedef uint8_t scn_id;
typedef uint8_t scn_count;
typedef uint16_t scn_frames;
typedef uint16_t scn_tags;
typedef uint16_t scn_size;
typedef uint8_t scn_flags;
typedef int8_t scn_result;
#else
typedef uint64_t scn_handle; /**< Below 2^53, so a double holds it. Small profile: 16 bits. */
typedef uint32_t scn_id;     /**< A type, nerve, category or message. Small profile: 8 bits. */
typedef uint32_t scn_count;  /**< A number of things. Small profile: 8 bits. */
typedef uint32_t scn_frames; /**< A number of updates. Small profile: 16 bits. */
typedef uint64_t scn_tags;   /**< One bit for each tag. Small profile: 16 bits. */
typedef uint32_t scn_size;   /**< A number of bytes. Small profile: 16 bits. */
typedef uint32_t scn_flags;  /**< A set of options. Small profile: 8 bits. */
typedef int32_t scn_result;  /**< #SCN_OK, or a negative error. Small profile: 8 bits. */
#endif
typedef uint8_t scn_bool;               /**< 0 or 1. */
typedef scn_handle scn_obj;             /**< The handle of an object. */
typedef scn_handle scn_scene;           /**< The handle of a scene. */
typedef scn_handle scn_timer;           /**< The handle of a timer. */
typedef struct scn_manager scn_manager; /**< All the state of one game. One thread at a time. */

/** What a call that returns an id gives on failure. A call that is given this for a type or a nerve
 * fails and keeps the last error, so that scn_obj_type_named() can be its argument. */
#define SCN_NO_ID ((scn_id)-1)

/** The usual callback: @p data is the data of its scene or object. */
typedef void (*scn_callback)(scn_manager *m, void *data);

/** The version of these headers: major * 10000 + minor * 100 + patch. */
#define SCN_VERSION (SCN_VERSION_MAJOR * 10000L + SCN_VERSION_MINOR * 100L + SCN_VERSION_PATCH)

/** The version of the linked library, in the form of #SCN_VERSION. */
SCN_API uint32_t scn_version(void);

/** The scene or object whose callback is running; 0 outside callbacks. */
SCN_API scn_handle scn_self(scn_manager *m);

/** Whether @p handle names something that has not been removed. Never sets an error. */
SCN_API scn_bool scn_alive(scn_manager *m, scn_handle handle);

/** The data of a scene or an object, aligned for any type; NULL on failure. It never moves, and
 * can be read until its owner is destroyed. Keep the handle across frames, not this pointer. Given
 * 0, it keeps the error that made it 0, so scn_subsystem_get() or a spawn can be its argument. */
SCN_API void *scn_data(scn_manager *m, scn_handle handle);

/** The id that the type of a scene or an object was registered with; #SCN_NO_ID on failure, and for
 * scn_group_live_actors(). Scenes, objects and subsystems can share an id: where a handle may be
 * any of them, as a message's sender may, give them different ids or compare scn_type_user(). */
SCN_API scn_id scn_type_id(scn_manager *m, scn_handle handle);

/** The `user` pointer of a scene's or an object's type; NULL on failure. */
SCN_API void *scn_type_user(scn_manager *m, scn_handle handle);

/** @} */
SCN_END_DECLS
#endif
