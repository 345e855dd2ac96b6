/* The files that spawning and removal run through, compiled as one so that HOT_PATH functions can
 * have them inline. That halves the instructions of a respawn. */
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../call.c"
#include "../chain.c"
#include "../handle.c"
#include "../object.c"
#include "lists.c"
#include "nodes.c"
#include "pool.c"
/* NOLINTEND(bugprone-suspicious-include) */
