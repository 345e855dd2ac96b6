/** @file
 * Objects that belong to another. */
#ifndef SCN_PARENT_H
#define SCN_PARENT_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup parents Parents
 * A child shares its parent's fate, as a boss's arm does, and so do its own children.
 *
 * Removing an object first removes its children in the same way, in the order that they joined it.
 * So does an `init` that fails. A child's `destroy` can therefore read its parent, unless the child
 * has to wait: for its own code to return, for a safe point, or for its turn in an ending scene.
 *
 * A child is suspended or killed while it was asked to be, or while its parent is, and
 * scn_obj_suspended() and scn_obj_killed() tell of both. Resuming an object, or having it appear,
 * takes back only what was asked of that object.
 *
 * Each of those calls costs the objects that it changes, and their children. None of them recurses
 * or needs memory. To carry a child's body along, see scn_body_follow().
 * @since 1.1
 * @{ */

/** Makes @p child the last child of @p parent, or with 0 nobody's child. Its body stops following,
 * and it is suspended or killed with the new parent in place of the old. A parent in another scene
 * gives #SCN_ERR_INVALID, a subsystem as the child #SCN_ERR_KIND, and the child itself or one of
 * its descendants #SCN_ERR_CYCLE. That check costs the parent's ancestors or the child's
 * descendants, whichever are fewer. */
SCN_API scn_result scn_obj_set_parent(scn_manager *m, scn_obj child, scn_obj parent);

/** The object's parent; 0 if it has none, once the parent is destroyed, and on failure. */
SCN_API scn_obj scn_obj_parent(scn_manager *m, scn_obj obj);

/** @} */
SCN_END_DECLS
#endif
