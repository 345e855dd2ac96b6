#include "../base.h"

scn_result scn__fail(scn_result code) {
    G.error = code;
    if (G.hooks.failure) G.hooks.failure();
    return code;
}
