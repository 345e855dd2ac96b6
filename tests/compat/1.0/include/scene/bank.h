/** @file
 * Game Boy ROM banks. */
#ifndef SCN_BANK_H
#define SCN_BANK_H

#include <scene/object.h>
#include <scene/stack.h>

SCN_BEGIN_DECLS

/** @defgroup banks ROM banks
 * On a Game Boy, each callback is a plain function, and starts with its own bank mapped. A type's
 * callbacks, name and nerves lie in the type's bank or in bank 0. Any other pointer that the
 * library keeps is taken to lie in the bank that is mapped at the call, and in every call a `bank`
 * of 0 means that one. The large profile ignores banks, so portable code can use these calls too.
 * On a Game Boy, the `m` that a callback gets is not NULL and means nothing.
 * @{ */

/** As scn_scene_register(), for a type in a bank that need not be mapped. */
SCN_API scn_result scn_scene_register_banked(scn_manager *m, scn_id id, const scn_scene_type *type,
                                             uint8_t bank);

/** As scn_obj_register(), for a type in a bank that need not be mapped. */
SCN_API scn_result scn_obj_register_banked(scn_manager *m, scn_id id, const scn_obj_type *type,
                                           uint8_t bank);

/** As scn_subsystem_register(), for a type in a bank that need not be mapped. */
SCN_API scn_result scn_subsystem_register_banked(scn_manager *m, scn_id id,
                                                 const scn_obj_type *type, uint8_t bank);

/** The bank that is mapped. Always 0 in the large profile. */
SCN_API uint8_t scn_bank_current(scn_manager *m);

/** Copies @p size bytes from any bank to RAM, and leaves the mapping as it was. */
SCN_API void scn_bank_copy(scn_manager *m, void *to, const void *from, scn_size size, uint8_t bank);

/** @} */
SCN_END_DECLS
#endif
