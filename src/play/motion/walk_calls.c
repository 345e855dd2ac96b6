/* Making a body a walker, and asking what it has hit. */
#include "motion.h"

#if SCN_SMALL
struct walker scn__walkers[SCN_MAX_OBJECTS];
#endif

scn_result scn_body_set_walk(scn_manager *m, scn_obj obj, scn_coord gravity, scn_coord top_speed,
                             uint8_t options) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    if ((play_distance)gravity > MAX_SPEED || (play_distance)top_speed > MAX_SPEED ||
        options > WALK_OPTIONS)
        return FAIL(SCN_ERR_INVALID, "a speed is negative or too high, or an option is unknown");
    if (!WALKER_RESERVE(n)) return LAST_ERROR;
    struct walker *walker = WALKER(n);
    if (!walker->options) walker->hits = 0;
    walker->options = (uint8_t)((walker->options & WALK_WENT_LEFT) | WALK_ON | options);
    walker->gravity = (play_speed)gravity;
    walker->top_speed = (play_speed)top_speed;
    JOIN_AUTOMATIC(n);
    PLAY.automatic = scn__walk_hook;
    return SCN_OK;
}

uint8_t scn_body_hits(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, 0);
    return n && IS_WALKER(n) ? WALKER(n)->hits : 0;
}
