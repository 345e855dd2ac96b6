/* What a stream does in each update, and when an object or its scene ends. */
#include "stream.h"

scn_bool scn__stream_prepare_hook(MANAGER_ node_ref n) {
#if !SCN_SMALL
    struct stream *stream = STREAM_OF(SCENE_OF(n));
#endif
    scn_stream_row row;
    READ_ROW(row, STREAM.spawning);
    if (!ORIGIN_RESERVE(n) ||
        scn_body_set(&G, HANDLE(n), row.width ? row.width : 1, row.height ? row.height : 1, 0, 0))
        return 0;
    scn_body_place(&G, HANDLE(n), row.x, row.y);
    ORIGIN(n) = ORIGIN_ROW | STREAM.spawning;
    return 1;
}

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

/* False as above. */
static scn_bool spawn_due(STREAMING_ uint8_t zone, node_ref scene) {
    scn_bool done = 1;
    for (scn_size index = STREAM.first;
         (index = scn__stream_find_due(ST_ zone, index)) != STREAM.count; ++index) {
        if (!ROOM_FOR_OBJECT || IS_REMOVED(scene)) {
            STREAM.work |= STREAM_LEAVE;
            return 0;
        }
        scn_result result = scn__stream_spawn(ST_ index) ? SCN_OK : G.error;
        scn_bool waits = result == SCN_ERR_FULL || result == SCN_ERR_MEMORY;
        if (result && !waits) FAIL_FRAME();
        if (STREAM.work & STREAM_NEW) return 0;
        if (waits) {
            DROP_ROW(STREAM.gone, index);
            DROP_ROW(STREAM.taken, index);
            done = 0;
        } else if (result) {
            ADD_ROW(STREAM.gone, index);
        } else if (!(STREAM.work & STREAM_HURRY)) {
            return 0;
        }
    }
    return done;
}

/* Whether the camera is in another square. Two away is a jump. */
static scn_bool follow_camera(STREAMING_ const struct scenery *scenery) {
    scn_bool moved = STREAM.work & STREAM_NEW;
    (void)G;
    for (uint8_t axis = 0; axis != 2; ++axis) {
        scn_coord square = (scn_coord)(scenery->camera[axis].at >> 4);
        scn_coord view = (scn_coord)((VIEW(scenery, axis) + 15) >> 4);
        scn_coord step = (scn_coord)(square - STREAM.square[axis]);
        if (!step && view == STREAM.view[axis]) continue;
        if (step != 1 && step != -1) STREAM.work |= STREAM_HURRY;
        STREAM.square[axis] = square;
        STREAM.view[axis] = view;
        moved = 1;
    }
    return moved;
}

static void step_stream(STREAMING_ node_ref scene) {
    if (follow_camera(ST_ SCENERY(scene))) {
        STREAM.work = (STREAM.work & STREAM_HURRY) | STREAM_COME | STREAM_LEAVE;
        scn__stream_seek(ST);
        /* This picture has a new line of the map to paint, so what can wait does. */
        if (!(STREAM.work & STREAM_HURRY) &&
            scn__stream_find_due(ST_ ZONE_SEEN, STREAM.first) == STREAM.count)
            return;
        STREAM.work |= STREAM_HURRY;
    }
    if (STREAM.work & STREAM_LEAVE) {
        if (!dismiss_far(ST_ scene)) return;
        STREAM.work &= (uint8_t)~STREAM_LEAVE;
    }
    if ((STREAM.work & STREAM_HURRY) && !spawn_due(ST_ ZONE_SEEN, scene)) return;
    if (STREAM.work && spawn_due(ST_ ZONE_NEAR, scene)) STREAM.work = 0;
}

void scn__stream_hook(MANAGER_ uint8_t moment, node_ref node) {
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
