/* Types: the registered descriptors of objects, subsystems and scenes. It calls nerve, whose tick
 * is the movement of a type with nerves.
 *
 * Invariants:
 * - A type that is registered has been checked, and lasts while any node has it. The record of
 *   one that is unregistered is kept for the next.
 * - The large profile keeps a copy, with zeros in the fields that the host's struct lacked.
 * - The small profile keeps only a pointer and a bank. The struct may be as short as in 1.0, so
 *   its fields are read with OBJ_FIELD() or SCENE_FIELD(), while that bank is mapped. */
#ifndef SCN_CORE_TYPE_H
#define SCN_CORE_TYPE_H

#include "../nerve/nerve.h"

/* large/types.c, small/types.c. A `range` is one of TYPES_. */
type_ref scn__type_find(MANAGER_ uint8_t range, scn_id id);
scn_result scn__type_register(MANAGER_ uint8_t range, scn_id id, const void *type, uint8_t bank);
#if !SCN_SMALL
type_ref scn__type_lookup(scn_manager *m, uint8_t range, scn_id id); /* with no error */
const char *scn__range_name(uint8_t range);
typedef void (*type_visitor)(scn_manager *m, type_ref type);
void scn__types_visit(scn_manager *m, type_visitor visit);
void scn__types_close(scn_manager *m);
/* Checks a descriptor, and fills a record that has its `range` and `packed` from it. */
scn_result scn__type_read(scn_manager *m, type_ref copy, const void *type);
/* These put a record into the table of types and that of callbacks, and take it out. */
void scn__type_install(scn_manager *m, type_ref type);
void scn__type_withdraw(scn_manager *m, type_ref type);
#endif

/* registry.c: checks a descriptor, and gives an object type's callback for a list. */
scn_result scn__type_check(MANAGER_ uint8_t range, const struct type_head *head);
scn_callback scn__type_callback(type_ref type, uint8_t list);

/* large/types.c, small/named.c */
type_ref scn__type_named(MANAGER_ uint8_t range, const char *name);

#endif
