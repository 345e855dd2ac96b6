/* The order of one update and of one draw. */
#include "core.h"

#define STEP_MOVE 0
#define STEP_COLLIDE 1
#define STEP_ANIMATE 2
#define STEP_DRAW 3

scn_result scn_frame_gate(MANAGER) {
    if (NO_MANAGER) return SCN_ERR_INVALID;
    if (G.depth | G.locked) return FAIL(SCN_ERR_BUSY, "this call cannot be made from a callback");
    return SCN_OK;
}

/* In the scene's call. Once the scene is hidden, nothing more of it runs. */
static void run_script(MANAGER_ scn_callback callback) {
    if (callback && !IS_REMOVED(AT(G.self))) scn_call_run(M_ callback);
}

static void run_play(MANAGER_ uint8_t moment) {
    node_ref scene = AT(G.self);
    G.play(M_ moment, scene);
    scn_call_switch(M_ scene);
}

static void run_list(MANAGER_ uint8_t list) {
    node_ref scene = AT(G.self);
    if (LIST_EMPTY(scene, list) || (SCENE(scene, manual) & (uint8_t)(1 << list))) return;
    LIST_BEGIN(scene, list);
#if SCN_SMALL
    scn_list_walk_all(scene, list);
#else
    scn_list_walk(m, list, 0, SCN_MAX_CATEGORY);
#endif
    scn_list_end(M_ scene, list);
}

static void run_step(MANAGER_ node_ref scene, uint8_t step) {
    scn_call_enter(M_ scene);
    const scn_scene_type *type = SCENE_TYPE(NODE(scene, type));
    if (step == STEP_MOVE) {
#if SCN_WITH_NERVES
        if (type->nerve_count) scn_nerve_tick(M_ scene);
#endif
        run_script(M_ type->update);
        run_list(M_ SCN_LIST_MOVEMENT);
    } else if (step == STEP_COLLIDE) {
        if (G.play) run_play(M_ MOMENT_CONTACTS);
        run_script(M_ type->collide);
    } else if (step == STEP_ANIMATE) {
        if (G.play) run_play(M_ MOMENT_CAMERA);
        run_script(M_ type->calc_anim);
#if SCN_WITH_ANIM_LISTS
        run_list(M_ SCN_LIST_CALC_ANIM);
#endif
    } else {
        if (G.play) run_play(M_ MOMENT_DRAW_SCENE);
#if SCN_WITH_ANIM_LISTS
        run_list(M_ SCN_LIST_CALC_VIEW);
#endif
        run_script(M_ type->draw);
        run_list(M_ SCN_LIST_DRAW);
        run_script(M_ type->draw_over);
    }
    scn_call_leave(M);
}

/* The stack may change under this loop, but only from the top, so the index stays meaningful. */
static void run_scenes(MANAGER_ uint8_t step, uint8_t state) {
    for (scn_count index = 0; index < G.height; ++index) {
        node_ref scene = STACKED(index);
        if (SCENE(scene, state) & state) run_step(M_ scene, step);
    }
}

static void latch_scenes(MANAGER) {
    uint8_t updates = 1;
    for (scn_count index = G.height; index;) {
        --index;
        node_ref scene = STACKED(index);
        uint8_t state = SCENE(scene, state) & (uint8_t) ~(SCENE_UPDATES | SCENE_ANIMATES);
        if (updates) {
            state = (uint8_t)((state & ~SCENE_STOPPED) | SCENE_UPDATES | SCENE_ANIMATES);
            if (SCENE(scene, stop_depth)) state |= SCENE_STOPPED;
            if (SCENE(scene, stop_left)) {
                --SCENE(scene, stop_left);
                state |= SCENE_STOPPED;
            }
            updates = SCENE(scene, options) & SCN_SCENE_UPDATE_BELOW;
        }
        SCENE(scene, state) = state;
    }
}

static void destroy_removed(MANAGER) {
    /* More than the manager can hold at once, so only destructors that spawn and remove without
     * end use it up. */
    scn_count budget = OBJECT_LIMIT;
    do {
        scn_obj_destroy(M_ scn_queue_pop(M_ QUEUE_DEFERRED));
        if (G.unsettled) scn_settle(M);
    } while (G.first[QUEUE_DEFERRED] && --budget);
}

static void safe_point(MANAGER) {
#if SCN_WITH_MESSAGES
    if (!RING_EMPTY(RING_POSTS)) scn_events_deliver(M_ RING_POSTS);
#endif
    if (G.first[QUEUE_DEFERRED]) destroy_removed(M);
    if (G.leaving) scn_stack_safe_point(M);
}

static void begin_frame(MANAGER_ uint8_t moment) {
    G.selected = 0;
    G.frame_error = SCN_OK;
    if (G.platform) G.platform(M_ moment, 0);
    if (G.play) G.play(M_ moment, 0);
}

scn_result scn_update(scn_manager *m) {
    if (scn_frame_gate(M)) return LAST_ERROR;
    BANK_SAVE;
    ++G.frame;
    G.changed = 0;
    begin_frame(M_ MOMENT_UPDATE_BEGIN);
    OBSERVE(SCN_EVENT_UPDATE_BEGIN, 0);
    if (G.requests) scn_obj_apply_requests(M);
    latch_scenes(M);
#if SCN_WITH_MESSAGES
    if (!RING_EMPTY(RING_TIMERS)) scn_events_deliver(M_ RING_TIMERS);
#endif
    run_scenes(M_ STEP_MOVE, SCENE_UPDATES);
    safe_point(M);
    if (!G.changed) {
        run_scenes(M_ STEP_COLLIDE, SCENE_UPDATES);
        safe_point(M);
    }
    run_scenes(M_ STEP_ANIMATE, SCENE_ANIMATES);
    OBSERVE(SCN_EVENT_UPDATE_END, 0);
    BANK_RESTORE;
    return G.frame_error;
}

scn_result scn_draw(scn_manager *m) {
    if (scn_frame_gate(M)) return LAST_ERROR;
    BANK_SAVE;
    begin_frame(M_ MOMENT_DRAW_BEGIN);
    OBSERVE(SCN_EVENT_DRAW_BEGIN, 0);
    scn_count index = G.height;
    while (index && --index && (SCENE(STACKED(index), options) & SCN_SCENE_DRAW_BELOW)) continue;
    for (; index < G.height; ++index) run_step(M_ STACKED(index), STEP_DRAW);
    OBSERVE(SCN_EVENT_DRAW_END, 0);
    if (G.play) G.play(M_ MOMENT_DRAW_END, 0);
    if (G.platform) G.platform(M_ MOMENT_DRAW_END, 0);
    BANK_RESTORE;
    return G.frame_error;
}
