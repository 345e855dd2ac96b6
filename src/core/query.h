#ifndef SCN_CORE_QUERY_H
#define SCN_CORE_QUERY_H

#include "core.h"

/* The loop of every query: writes each `n` that matches to `out`, until `count` is `limit`. A
 * macro, since a call for each object would triple its cost on a Game Boy. */
#define COLLECT_OBJECTS(matches)                                                                   \
    do {                                                                                           \
        node_ref scene = scn__scene_find(M_ 0);                                                    \
        if (!out) limit = (scn_count)-1;                                                           \
        if (!scene || !limit) break;                                                               \
        for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {              \
            if (!(matches) || IS_REMOVED(n)) continue;                                             \
            if (out) out[count] = HANDLE(n);                                                       \
            if (++count == limit) break;                                                           \
        }                                                                                          \
    } while (0)

#endif
