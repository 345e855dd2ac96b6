/* Rewind: the last half minute of a game, as snapshots of its manager and of its own state. In the
 * small profile, and for a game with no block_size, it keeps nothing. */
#ifndef HISTORY_H
#define HISTORY_H

#include "host.h"

/* Remembers this moment. Call it between frames. */
void history_save(scn_manager *m, const host_game *game);

/* Goes back to the last moment that is remembered, if there is one, and forgets it. */
scn_result history_go_back(scn_manager *m, const host_game *game);

void history_clear(void);

#endif
