/* The ending of what had to wait for its code to return: see stack.h. */
#include "stack.h"

/* A loop, and never inside a destroy: however long a chain of removals is, it takes no stack. */
SIDE_PATH void scn__settle(MANAGER) {
    if (G.destroying) return;
    do { /* Each step runs callbacks, which may doom more objects or change the stack again. */
        G.unsettled = 0;
        scn__settle_objects(M);
    } while (!G.changing && scn__stack_step(M));
}
