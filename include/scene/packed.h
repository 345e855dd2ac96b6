/** @file
 * Packed types, whose objects run as arrays. */
#ifndef SCN_PACKED_H
#define SCN_PACKED_H

#include <scene/object.h>

SCN_BEGIN_DECLS

/** @defgroup packed Packed types
 * The objects of a packed type keep their data side by side, `data_size` bytes apart. For each
 * list, the type can give an #scn_packed_callback in place of the ordinary one. That gets a run: an
 * array of objects with no hole, each of which the list would have run. In all else they are
 * ordinary objects, and their data never moves.
 *
 * The runs of a category come before its other objects, in the order of the types' ids. The order
 * inside them repeats, but need not be the spawn order. In such a list an object has no place of
 * its own, so a sort leaves it out, and connecting or disconnecting it gives #SCN_ERR_KIND.
 *
 * A run is fixed when its callback starts. An element that is removed meanwhile stays readable
 * until the callback returns, and scn_alive() tells. On the small profile each run has one element.
 * @since 1.1
 * @{ */

/** As scn_obj_register_banked(), for a packed type; @p bank is 0 except on a Game Boy. A type that
 * has both kinds of callback for one list gives #SCN_ERR_INVALID. Nerves count as a `movement`,
 * unless the type has #SCN_OBJ_SUB_STATE. */
SCN_API scn_result scn_obj_register_packed(scn_manager *m, scn_id id, const scn_obj_type *type,
                                           uint8_t bank);

/** The handle of element @p index of the innermost run in progress. If there is no such element, it
 * gives 0 and #SCN_ERR_INVALID. */
SCN_API scn_obj scn_packed_handle(scn_manager *m, scn_count index);

/** @} */
SCN_END_DECLS
#endif
