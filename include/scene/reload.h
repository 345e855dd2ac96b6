/** @file
 * Replacing and unregistering types, for code that is loaded while the game runs. */
#ifndef SCN_RELOAD_H
#define SCN_RELOAD_H

#include <scene/object.h>
#include <scene/stack.h>

SCN_BEGIN_DECLS

/** @defgroup reload Code that changes
 * These calls give #SCN_ERR_BUSY in a callback. When one has succeeded, the library holds no
 * pointer of the old descriptor's, and refuses every earlier snapshot, since those still do. Large
 * profile only.
 * @since 1.1
 * @{ */
#if !SCN_SMALL

/** Gives a registered object type, packed or not, a new descriptor, and keeps its objects as they
 * are. No callback runs. Its callbacks, nerves, name and `user` may differ. Another data size,
 * flags, tags, nerve count, categories or set of lists gives #SCN_ERR_INVALID: save the game, and
 * load it into a new manager. A new name drops the indexes of queries. */
SCN_API scn_result scn_obj_replace_type(scn_manager *m, scn_id id, const scn_obj_type *type);

/** As scn_obj_replace_type(), for an id of scn_subsystem_register(). */
SCN_API scn_result scn_subsystem_replace_type(scn_manager *m, scn_id id, const scn_obj_type *type);

/** As scn_obj_replace_type(), for a scene type. */
SCN_API scn_result scn_scene_replace_type(scn_manager *m, scn_id id, const scn_scene_type *type);

/** Forgets an object type, so that its id and name are free again. It gives #SCN_ERR_BUSY while the
 * type has an object, even one that is removed and not yet destroyed. For a packed type it costs
 * the slots of its arrays, which it frees, and the other packed types of their scenes. */
SCN_API scn_result scn_obj_unregister(scn_manager *m, scn_id id);

/** As scn_obj_unregister(), for an id of scn_subsystem_register(). */
SCN_API scn_result scn_subsystem_unregister(scn_manager *m, scn_id id);

/** As scn_obj_unregister(), for a scene type. A scene counts even if it has not started. */
SCN_API scn_result scn_scene_unregister(scn_manager *m, scn_id id);

#endif

/** @} */
SCN_END_DECLS
#endif
