/* The files that spawning and removal run through, compiled as one so that HOT_PATH functions can
 * have them inline. That halves the instructions of a respawn. */
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../../base/large/pool.c"
#include "../../call/call.c"
#include "../../list/large/lists.c"
#include "../../node/chain.c"
#include "../../node/handle.c"
#include "../../node/large/nodes.c"
#include "../../type/large/types.c"
#include "../end.c"
#include "../spawn.c"
#include "bare.c"
#include "requests.c"
/* NOLINTEND(bugprone-suspicious-include) */
