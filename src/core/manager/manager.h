/* The manager: its beginning, its end and its snapshots. It calls frame, and no folder calls it.
 *
 * Invariants:
 * - A new manager is all zeros but for its config, its free nodes and G.hooks.settle.
 * - All state of a game lies in the manager's memory, so a copy of a fixed block is a whole
 * snapshot.
 * - Once G.closing is set, nothing new is made or queued, so the end is reached. */
#ifndef SCN_CORE_MANAGER_H
#define SCN_CORE_MANAGER_H

#include "../frame/frame.h"

/* A struct_size of 0 or of a pointer is a slip in a whole config, but any other that is too small
 * may be where it really ends. */
#define WANTS_FAILURE(config)                                                                      \
    ((config) &&                                                                                   \
     ((config)->struct_size <= sizeof(void *) ||                                                   \
      (config)->struct_size >= FIRST_SIZE(scn_config)) &&                                          \
     (config)->failure)

#if !SCN_SMALL
/* large/manager.c */
void scn__manager_free(scn_manager *m);
#endif

#endif
