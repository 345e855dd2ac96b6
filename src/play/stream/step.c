/* What a stream does in each update, and when an object or its scene ends. */
#include "stream.h"

void scn__stream_dismiss(STREAMING_ node_ref n, uint8_t queue) {
    DROP_ROW(STREAM.taken, ORIGIN(n) - ORIGIN_ROW);
    ORIGIN(n) = IS_REMOVED(n) ? 0 : ORIGIN_LEFT;
    scn__obj_hide(M_ n, queue);
}

/* False if there is more to do, or the step must stop. */
static scn_bool dismiss_far(STREAMING_ node_ref scene) {
    node_ref n = scn__stream_find_far(ST_ scene);
    if (n == scene) return 1;
    uint8_t hurry = STREAM.work & STREAM_HURRY;
    do scn__stream_dismiss(ST_ n, QUEUE_DOOMED);
    while (hurry && (n = scn__stream_find_far(ST_ n)) != scene);
    G.hooks.settle(M);
    return hurry && !(STREAM.work & STREAM_NEW);
}

scn_bool scn__stream_failed_row(STREAMING_ scn_size index) {
    scn_bool waits = G.error == SCN_ERR_FULL || G.error == SCN_ERR_MEMORY;
    if (!waits) FAIL_FRAME();
    if (STREAM.work & STREAM_NEW) return 0;
    if (!waits) {
        ADD_ROW(STREAM.gone, index);
        return 1;
    }
    DROP_ROW(STREAM.gone, index);
    DROP_ROW(STREAM.taken, index);
    return 0;
}

/* False if there is more to do, or the step must stop. */
static scn_bool spawn_due(STREAMING_ uint8_t zone, node_ref scene) {
    scn_bool done = 1;
    for (scn_size index = STREAM.due;
         (index = scn__stream_find_due(ST_ zone, index)) != STREAM.count; ++index) {
        if (done && zone == ZONE_NEAR) STREAM.due = index;
        if (!ROOM_FOR_OBJECT || IS_REMOVED(scene)) {
            STREAM.work |= STREAM_LEAVE;
            return 0;
        }
        if (!scn__stream_spawn(ST_ index) && !scn__stream_failed_row(ST_ index)) done = 0;
        if ((STREAM.work & (STREAM_HURRY | STREAM_NEW)) != STREAM_HURRY) return 0;
    }
    return done;
}

static void step_stream(STREAMING_ node_ref scene) {
    if (scn__stream_follow(ST_ scene)) {
        uint8_t before = STREAM.work;
        STREAM.work = (before & STREAM_HURRY) | STREAM_COME | STREAM_LEAVE;
        scn__stream_seek(ST);
        /* This picture has a new line of the map to paint, so what can wait does. What is in sight
         * now was near before. */
        if (!before) return;
        if (!(before & STREAM_HURRY) &&
            scn__stream_find_due(ST_ ZONE_SEEN, STREAM.due) == STREAM.count)
            return;
        STREAM.work |= STREAM_HURRY;
    }
    if (STREAM.work & STREAM_LEAVE) {
        if (!dismiss_far(ST_ scene)) return;
        STREAM.work &= (uint8_t)~STREAM_LEAVE;
        if (!(STREAM.work & STREAM_HURRY)) return;
    }
    if ((STREAM.work & STREAM_HURRY) && !spawn_due(ST_ ZONE_SEEN, scene)) return;
    if (STREAM.work && spawn_due(ST_ ZONE_NEAR, scene)) STREAM.work = 0;
}

void scn__stream_run(MANAGER_ uint8_t moment, node_ref node) {
    struct stream *stream = STREAM_OF(SCENE_OF(node));
    if (moment == MOMENT_OBJECT_GONE) {
        scn_size origin = ORIGIN_OR_0(node);
        if (origin) ORIGIN(node) = 0;
        if ((origin & ORIGIN_ROW) && !(SCENE(SCENE_OF(node), state) & SCENE_ENDING))
            ADD_ROW(STREAM.gone, origin - ORIGIN_ROW);
    } else if (moment == MOMENT_CAMERA) {
        if (stream && STREAM.source) step_stream(ST_ node);
    }
#if SCN_SMALL
    if (moment == MOMENT_SCENE_END && stream) STREAM.scene = 0;
#endif
}
