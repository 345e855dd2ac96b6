/* The beginning and the end of one scene. */
#include "stack.h"

#if SCN_SMALL
static void clear_scene(node_ref scene) {
    SCENE(scene, state) = SCENE(scene, hooked) = SCENE(scene, stop_depth) = 0;
    SCENE(scene, subsystems) = SCENE(scene, actors) = 0;
    SCENE(scene, stop_left) = SCENE(scene, allocated) = 0;
}
#endif

scn_scene scn__scene_make(MANAGER_ type_ref type, const void *initial, scn_size size) {
    if (!type || scn__gate(M_ FOR_LIFE)) return 0;
    if (G.closing) {
        FAIL(SCN_ERR_ENDING, "the manager is ending");
        return 0;
    }
    node_ref scene = scn__node_create(M_ type, 0, initial, size);
    if (!scene) return 0;
    NODE(scene, scene) = NODE(scene, prev) = NODE(scene, next) = LINK(scene);
#if SCN_SMALL
    clear_scene(scene);
#endif
    return HANDLE(scene);
}

scn_scene scn_scene_create(scn_manager *m, scn_id id, const void *initial, scn_size size) {
    return scn__scene_make(M_ scn__type_find(M_ TYPES_SCENE, id), initial, size);
}

/* Beside its flags: the scene has an `update`. frame/sm83/frame.s reads it. */
#define OPTION_UPDATE 0x80

void scn__scene_start(MANAGER_ node_ref scene) {
    ASSERT(G.changing && (!G.height || !IS_REMOVED(STACKED(G.height - 1))));
    G.store.stack[G.height++] = LINK(scene);
    SCENE(scene, state) |= SCENE_STACKED | SCENE_ANIMATES;
    scn__call_enter(M_ scene);
    const void *type = HEAD(NODE(scene, type));
    SCENE(scene, options) = (uint8_t)GIVEN(scn_scene_type, type, flags);
#ifdef __SDCC
    if (GIVEN(scn_scene_type, type, update)) SCENE(scene, options) |= OPTION_UPDATE;
    if (GIVEN(scn_scene_type, type, collide)) G.store.scripts |= HAS_COLLIDE;
    if (GIVEN(scn_scene_type, type, calc_anim)) G.store.scripts |= HAS_CALC_ANIM;
    if (GIVEN(scn_scene_type, type, draw)) G.store.scripts |= HAS_DRAW;
    if (GIVEN(scn_scene_type, type, draw_over)) G.store.scripts |= HAS_DRAW_OVER;
#endif
    SCENE(scene, manual) = (uint8_t)GIVEN(scn_scene_type, type, manual_lists);
    OBSERVE(SCN_EVENT_SCENE_INIT, scene);
    INIT_BEGIN;
    scn_result result = GIVEN(scn_scene_type, type, init)
                            ? GIVEN(scn_scene_type, type, init)(&G, DATA(scene))
                            : SCN_OK;
    if (result < 0) {
        INIT_FAILED(scene, result);
        if (G.awaited == LINK(scene)) {
            G.awaited_error = result;
        } else {
            FAIL_FRAME();
        }
        ERROR_SAVE;
        scn__call_leave(M);
        scn__scene_end(M_ scene);
        ERROR_RESTORE(result);
        return;
    }
    NODE(scene, flags) |= NODE_READY;
    G.changed = 1;
    scn__call_leave(M);
#if SCN_WITH_MESSAGES
    if (G.height > 1) scn__scene_tell(M_ STACKED(G.height - 2), SCN_MSG_COVERED);
#endif
    scn__call_enter(M_ scene);
    OBSERVE(SCN_EVENT_SCENE_START, scene);
    RUN_SCRIPT(start);
    scn__call_leave(M);
}

/* Nothing else is made or freed in an ending scene, so the ring holds still under this walk. */
static void destroy_contents(MANAGER_ node_ref scene) {
    node_ref n = AT(NODE(scene, prev));
    while (n != scene) {
        node_ref older = AT(NODE(n, prev));
        if (!IS_SUBSYSTEM(NODE(n, type))) scn__obj_destroy(M_ n);
        scn__settle_objects(M); /* of other scenes */
        n = older;
    }
    while ((n = FOLLOW(SCENE(scene, subsystems))) != 0) {
        SCENE(scene, subsystems) = NODE(n, queue);
        scn__obj_destroy(M_ n);
        scn__settle_objects(M);
    }
}

/* A scene's removed objects end with the rest, in their order, so they leave the queue. */
static void unqueue_removed(MANAGER_ node_ref scene) {
#if !SCN_SMALL /* An overlay that has none need not pass over those of a large scene below. */
    if (!G.first[QUEUE_DEFERRED]) return;
    node_ref own = AT(NODE(scene, next));
    while (!IS_REMOVED(own) && own != scene) own = AT(NODE(own, next));
    if (own == scene) return;
#endif
    for (node_ref n; (n = scn__queue_pop(M_ QUEUE_DEFERRED)) != 0;) {
        if (SCENE_OF(n) != scene) scn__queue_push(M_ QUEUE_SIFTED, n);
    }
    scn__queue_move(M_ QUEUE_DEFERRED, QUEUE_SIFTED);
}

void scn__scene_end(MANAGER_ node_ref scene) {
    ASSERT(G.changing && scene == STACKED(G.height - 1) && !SCENE(scene, running));
    SCENE(scene, state) |= SCENE_ENDING;
    unqueue_removed(M_ scene);
    scn__node_end(M_ scene);
    scn__settle_objects(M);
    destroy_contents(M_ scene);
    ASSERT(NODE(scene, next) == LINK(scene));
    scn__tell_play(M_ MOMENT_SCENE_END, scene);
    if (G.selected == LINK(scene)) G.selected = 0;
    for (scn_count level = G.depth; level;) {
        --level;
        if (CALL(level, selected) == LINK(scene)) CALL(level, selected) = 0;
    }
    --G.height;
#if !SCN_SMALL
    scn__lists_close(m, scene);
#endif
    scn__node_release(M_ scene);
}
