/** @file
 * Replacing and unregistering types, for code that is loaded while the game runs. */
#ifndef SCN_RELOAD_H
#define SCN_RELOAD_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup reload Code that changes
 * Both calls give #SCN_ERR_BUSY in a callback. When one has succeeded, the library holds no pointer
 * of the old descriptor's, and refuses every earlier snapshot, since those still do. Large profile
 * only.
 * @{ */
#if !SCN_SMALL

#define SCN_TYPE_OBJECT 0    /**< An id of scn_obj_register(), packed or not. */
#define SCN_TYPE_SUBSYSTEM 1 /**< An id of scn_subsystem_register(). */
#define SCN_TYPE_SCENE 2     /**< An id of scn_scene_register(). */

/** Gives a registered type a new descriptor, and keeps its objects or scenes as they are. No
 * callback runs. @p kind is an `SCN_TYPE_`, and @p type is an #scn_scene_type for a scene and
 * otherwise an #scn_obj_type. Its callbacks, nerves, name and `user` may differ. Another data size,
 * flags, tags, nerve count, categories or set of lists gives #SCN_ERR_INVALID: save the game, and
 * load it into a new manager. A new name drops the indexes of queries.
 * @since 1.1 */
SCN_API scn_result scn_type_replace(scn_manager *m, uint8_t kind, scn_id id, const void *type);

/** Forgets a type, so that its id and name are free again. It gives #SCN_ERR_BUSY while the type
 * has an object or a scene, even one that is removed or has not started. For a packed type it costs
 * the slots of its arrays, which it frees, and the other packed types of their scenes.
 * @since 1.1 */
SCN_API scn_result scn_type_unregister(scn_manager *m, uint8_t kind, scn_id id);

#endif

/** @} */
SCN_END_DECLS
#endif
