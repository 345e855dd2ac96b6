/* How decor and each of its parts join the module. */
#include "decor.h"

#if SCN_SMALL
struct decor scn__decor;
#endif

scn_bool scn__decor_attach(MANAGER_ uint8_t part, decor_part function, size_t size, void *state) {
    if (!PLAY.layer_set) {
#if !SCN_SMALL
        if (!(PLAY.decor = scn__heap_take(m, sizeof DECOR))) return 0;
#endif
        scn__bytes_zero(&DECOR, sizeof DECOR);
        DECOR.before = G.hooks.play;
        G.hooks.play = scn__decor_hook;
        PLAY.layer_set = scn__decor_layer_hook;
    }
    if (DECOR.parts[part]) return 1;
#if !SCN_SMALL
    if (!(state = DECOR.states[part] = scn__heap_take(m, size))) return 0;
    DECOR.state_sizes[part] = size;
#endif
    scn__bytes_zero(state, size);
    DECOR.parts[part] = function;
    return 1;
}

scn_count scn__decor_height(MANAGER_ node_link scene) {
    scn_count height = G.height;
    while (height && G.store.stack[height - 1] != scene) --height;
    return height;
}
