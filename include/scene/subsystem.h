/** @file
 * One object of a kind for each scene, made on first use. */
#ifndef SCN_SUBSYSTEM_H
#define SCN_SUBSYSTEM_H

#include <scene/object.h>

SCN_BEGIN_DECLS

/** @defgroup subsystems Subsystems
 * A subsystem is an object that only the end of its scene removes. Subsystems end after the other
 * objects, in reverse order of finishing `init`, so each outlives those that got it in or before
 * theirs.
 * @{ */

/** Gives a subsystem its type. Subsystem ids are separate from those of object types. */
SCN_API scn_result scn_subsystem_register(scn_manager *m, scn_id id, const scn_obj_type *type);

/** The current scene's subsystem, which is made now if it does not exist; 0 on failure. In a scene
 * with many, finding it costs as scn_obj_find_by_type() does. */
SCN_API scn_obj scn_subsystem_get(scn_manager *m, scn_id id);

/** Whether the current scene has that subsystem, with its `init` finished. Never sets an error. */
SCN_API scn_bool scn_subsystem_exists(scn_manager *m, scn_id id);

/** @} */
SCN_END_DECLS
#endif
