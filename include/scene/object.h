/** @file
 * Objects: their types, life and queries. */
#ifndef SCN_OBJECT_H
#define SCN_OBJECT_H

#include <scene/list.h>
#include <scene/message.h>
#include <scene/nerve.h>
#include <scene/save.h>

SCN_BEGIN_DECLS

/** @defgroup objects Objects
 * An object belongs to one scene, and ends with it at the latest. One that is spawned during a
 * frame first moves in the next. Queries see it at once, and it is animated and drawn in this
 * frame unless its scene's animation, view or draw list was running.
 *
 * Until a removed object is destroyed, the core's calls that only read or set its state still
 * succeed. Those that would put it to work, such as scn_obj_appear() or scn_send(), give
 * #SCN_ERR_REMOVED.
 * @{ */

#define SCN_OBJ_LIVE_ACTOR 1  /**< Joins scn_group_live_actors(). */
#define SCN_OBJ_STOP_EXEMPT 2 /**< Goes on during a stop. */
#define SCN_OBJ_SUB_STATE 4   /**< Only scn_nerve_update() ticks its nerves. */
#define SCN_OBJ_GROUP 8       /**< Holds other objects: see @ref groups. */
#define SCN_OBJ_PLAIN_DATA 16 /**< Its data holds no pointer, so a save can copy it. @since 1.1 */

/** A row of a level's table, which says where and how to place an object: see scene/stage.h. */
typedef struct scn_row scn_row;

/** Runs @p count objects of a packed type, whose data is the array at @p first. It is code of their
 * scene, so scn_self() gives the scene: see @ref packed.
 * @since 1.1 */
typedef void (*scn_packed_callback)(scn_manager *m, void *first, scn_count count);

/** A kind of object. Every field but the first is optional. The large profile copies it and
 * borrows #name and #nerves; the small one borrows it all. */
typedef struct scn_obj_type {
    scn_size struct_size;    /**< `sizeof(scn_obj_type)`. */
    scn_size data_size;      /**< The bytes of data in each object. */
    scn_flags flags;         /**< `SCN_OBJ_` options. */
    scn_count nerve_count;   /**< The length of #nerves. */
    const char *name;        /**< For scn_obj_spawn_named(), and each object's first name. */
    void *user;              /**< What scn_type_user() returns. */
    const scn_nerve *nerves; /**< Its states. The current one runs before #movement. */
    scn_callback destroy;    /**< Runs once if #init succeeded. */
    scn_message_callback on_message; /**< Receives messages and timers. */
    /** Sets the object up. @p row is NULL unless it is placed. A negative result frees it. */
    scn_result (*init)(scn_manager *m, void *data, const scn_row *row);
    scn_tags tags;                     /**< Each object's first tags. */
    scn_id category[SCN_LIST_COUNT];   /**< Where it joins each list, by `SCN_LIST_` index. */
    scn_callback init_after_placement; /**< Runs once, in scn_placement_end(). */
    scn_callback movement;             /**< Runs in the movement list. */
    scn_callback draw;                 /**< Runs in the draw list. */
    scn_callback calc_anim;            /**< Runs in the animation list. */
    scn_callback calc_view_and_entry;  /**< Runs in the view list. */
    /** Hears of a contact of its body, with an `SCN_CONTACT_` phase: see scene/play.h. */
    void (*on_contact)(scn_manager *m, void *data, scn_obj other, uint8_t phase);
    /** In place of #movement. This and the next three need scn_obj_register_packed(): any other
     * registration gives #SCN_ERR_UNSUPPORTED.
     * @since 1.1 */
    scn_packed_callback packed_movement;
    scn_packed_callback packed_draw;      /**< In place of #draw. @since 1.1 */
    scn_packed_callback packed_calc_anim; /**< In place of #calc_anim. @since 1.1 */
    scn_packed_callback
        packed_calc_view_and_entry; /**< In place of #calc_view_and_entry. @since 1.1 */
#if !SCN_SMALL
    /** Writes its data to a save: see @ref saves. Large profile only. @since 1.1 */
    scn_save_callback save;
    scn_save_callback load; /**< Reads that again, in place of #init. @since 1.1 */
    scn_size save_version;  /**< Raise it when its saved data changes. @since 1.1 */
    scn_size reserved;      /**< Must be 0. */
#endif
} scn_obj_type;

/** As #SCN_X_REGISTER_SCENE, for a list of object types. */
#define SCN_X_REGISTER_OBJ(id, type) scn_obj_register(m, id, &(type));

/** Gives an object type its id, which must be below 65,536 (small: `SCN_MAX_TYPES`). Two types
 * whose names differ only in case clash: both can be used by id, and neither by name. */
SCN_API scn_result scn_obj_register(scn_manager *m, scn_id id, const scn_obj_type *type);

/** The id of the object type with this name, ignoring ASCII case; #SCN_NO_ID if there is not
 * exactly one. The small profile looks up names of up to 31 bytes. */
SCN_API scn_id scn_obj_type_named(scn_manager *m, const char *name);

/** Makes an object in the current scene and runs its `init`; 0 on failure. Its data starts with
 * the @p size bytes at @p initial, and the rest is zero. */
SCN_API scn_obj scn_obj_spawn(scn_manager *m, scn_id id, const void *initial, scn_size size);

/** As scn_obj_spawn(), by the type's name. */
SCN_API scn_obj scn_obj_spawn_named(scn_manager *m, const char *name, const void *initial,
                                    scn_size size);

/** Spawns an object with zeroed data and gives @p row to its `init`; 0 on failure. The object, and
 * what it spawns meanwhile, stay out of the lists until scn_placement_end(). */
SCN_API scn_obj scn_obj_place(scn_manager *m, scn_id id, const scn_row *row);

/** Runs `init_after_placement`, in spawn order, for each object of the current scene that has not
 * had it, however it was made, and lets the placed ones into the lists. It costs only those
 * objects. What the callbacks spawn gets its turn inside the call. If they keep on, past a million
 * more objects (small: 4,095 in all), it gives #SCN_ERR_DEPTH, and the rest wait for the next call.
 */
SCN_API scn_result scn_placement_end(scn_manager *m);

/** Destroys an object inside the call. If its own code or any `destroy` is running, it is hidden
 * at once and destroyed as soon as that code returns. A subsystem gives #SCN_ERR_KIND. */
SCN_API scn_result scn_obj_remove(scn_manager *m, scn_obj obj);

/** Hides an object from lists, queries, groups and contacts at once, and destroys it at the next
 * safe point. Until then its data can be read, and removing it again does nothing. */
SCN_API scn_result scn_obj_remove_deferred(scn_manager *m, scn_obj obj);

/** Holds an object's movement, nerve and timers, from the next frame. The last request wins. */
SCN_API scn_result scn_obj_suspend(scn_manager *m, scn_obj obj);

/** Undoes scn_obj_suspend(), from the next frame. */
SCN_API scn_result scn_obj_resume(scn_manager *m, scn_obj obj);

/** Whether the last request was to suspend. */
SCN_API scn_bool scn_obj_suspended(scn_manager *m, scn_obj obj);

/** Takes an object out of all lists now, and ends its contacts in the next pass. It keeps its data,
 * nerve and timers, and queries still find it. Like a removal and scn_obj_appear(), it visits each
 * group that the object is in. */
SCN_API scn_result scn_obj_kill(scn_manager *m, scn_obj obj);

/** Puts a killed object back in its old places. Like a new object, it first moves next frame. */
SCN_API scn_result scn_obj_appear(scn_manager *m, scn_obj obj);

/** Whether the object is killed. */
SCN_API scn_bool scn_obj_killed(scn_manager *m, scn_obj obj);

/** The object's name, "" if it has none, or NULL on failure. It lasts until the object is renamed
 * or destroyed. On the small profile, each call that returns a name copies up to 31 bytes of it
 * from its bank to one buffer, which the next call that takes or returns a name overwrites. */
SCN_API const char *scn_obj_name(scn_manager *m, scn_obj obj);

/** Renames an object; NULL gives it its type's name again. The large profile copies @p name, of up
 * to 255 bytes. The small one borrows it. */
SCN_API scn_result scn_obj_set_name(scn_manager *m, scn_obj obj, const char *name);

/** The object's tags; 0 on failure. */
SCN_API scn_tags scn_obj_tags(scn_manager *m, scn_obj obj);

/** Replaces the object's tags. Like a renaming, it costs O(log n) once queries have an index. */
SCN_API scn_result scn_obj_set_tags(scn_manager *m, scn_obj obj, scn_tags tags);

/** Writes up to @p limit objects of the current scene that have any of @p tags to @p out, in spawn
 * order, and returns how many. With NULL for @p out, it counts them all. A first query may walk
 * all objects. As a game asks more, the large profile builds an index, and a query then costs O(log
 * n) for each object that it finds. */
SCN_API scn_count scn_obj_find_by_tag(scn_manager *m, scn_tags tags, scn_obj *out, scn_count limit);

/** As scn_obj_find_by_tag(), for the objects of one type. */
SCN_API scn_count scn_obj_find_by_type(scn_manager *m, scn_id id, scn_obj *out, scn_count limit);

/** As scn_obj_find_by_tag(), by name, ignoring ASCII case. NULL finds every object. */
SCN_API scn_count scn_obj_find_by_name(scn_manager *m, const char *name, scn_obj *out,
                                       scn_count limit);

/** @} */
SCN_END_DECLS
#endif
