/* What follows the camera: streams, then animations. The first of them to be used puts this hook in
 * front of the module's, so that a game with neither pays nothing. */
#include "module.h"

#if SCN_SMALL
struct late scn__late;
#endif

#ifndef __SDCC /* sm83/late.s has the Game Boy's, which maps the bank of both for them */
void scn__late_hook(MANAGER_ uint8_t moment, node_ref node) {
    LATE.before(M_ moment, node);
    if (moment == MOMENT_CLOSE) {
#if SCN_SMALL
        scn__bytes_zero(&LATE, sizeof LATE);
#endif
        return;
    }
    if (moment != MOMENT_CAMERA && moment != MOMENT_OBJECT_GONE && moment != MOMENT_SCENE_END)
        return;
    if (LATE.stream) LATE.stream(M_ moment, node);
    if (moment == MOMENT_CAMERA && LATE.animate) LATE.animate(M_ node);
}
#endif
