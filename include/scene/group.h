/** @file
 * Objects that hold other objects. */
#ifndef SCN_GROUP_H
#define SCN_GROUP_H

#include <scene/object.h>

SCN_BEGIN_DECLS

/** @defgroup groups Groups
 * A group is an object or a subsystem whose type has #SCN_OBJ_GROUP. It keeps its members in the
 * order of adding, and loses each as it is removed. Removing the group leaves them alone.
 *
 * A call that takes a member looks through its groups or the group's members, whichever are fewer.
 * Those that end in `_all` visit each member.
 * @{ */

/** The current scene's group of all objects with #SCN_OBJ_LIVE_ACTOR, killed ones too; 0 on
 * failure. It is a subsystem that fills itself: adding and dropping give #SCN_ERR_KIND. The first
 * call in a scene visits each object. */
SCN_API scn_obj scn_group_live_actors(scn_manager *m);

/** Adds a member. Adding it again does nothing. */
SCN_API scn_result scn_group_add(scn_manager *m, scn_obj group, scn_obj member);

/** Takes a member out, or gives #SCN_ERR_NOT_FOUND. */
SCN_API scn_result scn_group_drop(scn_manager *m, scn_obj group, scn_obj member);

/** The number of members; 0 on failure. */
SCN_API scn_count scn_group_count(scn_manager *m, scn_obj group);

/** The member after @p member, or the first for 0; 0 at the end and on failure. A loop may remove
 * members with scn_obj_remove_deferred(). Passing over removed ones costs O(log n). */
SCN_API scn_obj scn_group_next(scn_manager *m, scn_obj group, scn_obj member);

/** The first member that is killed, ready for scn_obj_appear(); 0 if none is. It costs O(log n),
 * once a first call has walked the group. */
SCN_API scn_obj scn_group_find_killed(scn_manager *m, scn_obj group);

/** Calls scn_obj_suspend() on each member. */
SCN_API scn_result scn_group_suspend_all(scn_manager *m, scn_obj group);

/** Calls scn_obj_resume() on each member. */
SCN_API scn_result scn_group_resume_all(scn_manager *m, scn_obj group);

/** Calls scn_obj_remove_deferred() on each member that is not a subsystem. */
SCN_API scn_result scn_group_remove_all(scn_manager *m, scn_obj group);

/** Sends a message now to each member that was there at the call, and still is at its turn. The
 * answers are dropped. From inside the same call on that group: #SCN_ERR_BUSY. */
SCN_API scn_result scn_group_send_all(scn_manager *m, scn_obj group, scn_id id, const void *payload,
                                      scn_size size);

/** @} */
SCN_END_DECLS
#endif
