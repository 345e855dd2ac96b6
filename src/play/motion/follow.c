/* Bodies that follow their parent's. The rest of the module reaches this file only through
 * PLAY.follow, so a Game Boy game that does without links none of it. */
#include "motion.h"

#if SCN_SMALL
scn_coord scn__offsets[SCN_MAX_OBJECTS][2];
#define OFFSET(n) scn__offsets[(uint8_t)((n)-FIRST_OBJECT)]
#else
#define OFFSET(n) KIN(n, offset)
#endif

/* The sum could overflow, so the limits come first. */
static scn_coord place_within_world(scn_coord from, scn_coord offset, scn_coord extent) {
    scn_coord last = (scn_coord)(SCN_MAX_COORD - extent);
    if (offset < 0 && from < (scn_coord)(-SCN_MAX_COORD - offset)) return -SCN_MAX_COORD;
    if (offset > 0 && from > (scn_coord)(last - offset)) return last;
    from = (scn_coord)(from + offset);
    return from < last ? from : last;
}

void scn__body_catch_up(MANAGER_ node_ref n) {
    node_ref parent = KIN_PARENT(n);
    if (IS_REMOVED(n) || !HAS_BODY(n) || !HAS_BODY(parent)) return;
    FORGET_FOOTING(n);
    struct body *body = BODY(n);
    const struct body *leader = BODY(parent);
    for (uint8_t axis = 0; axis != 2; ++axis) {
        scn_coord at =
            place_within_world(leader->span[axis].at, OFFSET(n)[axis], BODY_EXTENT(body, axis));
        if (at == body->span[axis].at) continue;
        body->span[axis].at = at;
        BODY_MOVED(n);
    }
}

#ifndef __SDCC /* sm83/follow.s has the Game Boy's */
void scn__bodies_follow(MANAGER_ node_ref scene) {
    if (!HAS_FAMILIES(scene)) return;
    for (node_ref n = scene; (n = scn__family_next(M_ scene, n, 1)) != 0;)
        if (KIN(n, own) & KIN_FOLLOWS) scn__body_catch_up(M_ n);
}
#endif

scn_result scn_body_follow(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    if (!HAS_PARENT(n)) return FAIL(SCN_ERR_NOT_FOUND, "the object has no parent to follow");
    if (!BODY_FITS(dx, 0) || !BODY_FITS(dy, 0))
        return FAIL(SCN_ERR_INVALID, "an offset is past SCN_MAX_COORD");
    OFFSET(n)[0] = dx;
    OFFSET(n)[1] = dy;
    KIN(n, own) |= KIN_FOLLOWS;
    PLAY.follow = scn__bodies_follow;
    scn__body_catch_up(M_ n);
    return SCN_OK;
}
