/* The contract between the shared code and a profile.
 *
 * The logic is written once, in terms of the names below. large.h maps them to structs behind
 * pointers, and small.h to static arrays with one column for each field. Shared code uses nothing
 * else of a profile, except under #if SCN_SMALL. Where the two differ in more than storage, a
 * folder has a large/ and a small/ half behind the same functions.
 *
 * The manager
 *   MANAGER, MANAGER_   a function's first parameter: alone, or before others. Small: none.
 *   M, M_               the same, as an argument
 *   G                   the manager, a struct scn_manager
 *   NO_MANAGER          whether a public call was given NULL for it
 *   struct store        G.store, the profile's own state. Shared code uses only its `stack`.
 *
 * Nodes
 *   node_ref            names a node in a variable; 0 for none
 *   node_link           names one in storage; 0 for none
 *   AT(link), LINK(n)   turn the one into the other. FOLLOW(link) also accepts 0.
 *   KIND(n)             its KIND_ bit. IS_SCENE(n) is a quicker test for one of them.
 *   HANDLE(n), DATA(n)  its handle, and the host's data
 *   RING_POSTS, RING_TIMERS   the links of two nodes that no handle names, which head those rings
 *   OBJECT_LIMIT        no fewer than the objects that can exist at once
 *
 * Fields, which can be assigned to
 *   NODE(n, field)      what every node has: type, scene, prev, next, queue, skip, and flags, which
 *                       are a node_flags. Small: 8 bits, all taken. Large: 16 bits.
 *   EXTRA(n, field)     what most objects do without, such as nerves and memberships. It is there
 *                       only if EXTRA_EXISTS(n), which EXTRA_RESERVE(n) makes true or else fails.
 *   TAGS(n)             an object's tags, to read with or without its EXTRA()
 *   SCENE(s, field)     what only a scene has
 *   EVENT(n)            a pointer to an event's struct event
 *   CALL(level, field)  `self` and `selected` of a call that is waiting for a deeper one
 *
 * Types
 *   type_ref            names a type; 0 for none. ACTORS_TYPE is that of the group of live actors.
 *   TYPE_ID(t), IS_SUBSYSTEM(t), NERVE_COUNT(t)   can be read at any time
 *   HEAD(t)             the fields that every descriptor has, while the type's bank is mapped
 *   OBJ_FIELD(t, field), SCENE_FIELD(t, field)   any field, likewise; 0 if the struct lacks it
 *   TYPE_READ(n, field, to)   copies a field of the head of a node's type, from any bank
 *   MAX_OBJECT_DATA, MAX_SCENE_DATA   the limits on data_size
 *   ALIGNED(size)       rounded up, so that what follows is aligned for any type
 *
 * Lists
 *   INTERRUPT_LIST()    makes the running list's loop stop after this callback: see list/list.h
 *
 * The backend
 *   HAS_BACKEND, BACKEND_FIELD(field)   a field of its table, if there is one, with its bank mapped
 *
 * ROM banks. On the large profile these do nothing.
 *   BANK_NOW            the mapped bank
 *   CALLER_BANK         the bank of a public call's pointers, for a file that itself lies in a bank
 *   BANK_MAP(bank), BANK_MAP_TYPE(t)   map one. Only a file in bank 0 may.
 *   BANK_SAVE, BANK_RESTORE            put the mapping back, within one function
 *
 * Errors
 *   FAIL(code, format, ...)   sets the last error, and gives its code. The format knows %s, and %u
 *                             for `unsigned`. Small: the message is never evaluated.
 *                             The host's error hook runs inside it, and may make any call that
 * reads. FAIL_AGAIN(code, message) the same with no hook, for a failure that has been heard. The
 * message is a copy of the whole of G.store.message. LAST_ERROR                that code again,
 * even with no manager */
#ifndef SCN_CORE_PROFILE_H
#define SCN_CORE_PROFILE_H

#if SCN_SMALL
#include "small.h"
#else
#include "large.h"
#endif

#endif
