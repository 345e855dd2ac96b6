/* The order of one update and of one draw. */
#include "frame.h"

scn_result scn__frame_gate(MANAGER) {
    if (NO_MANAGER) return SCN_ERR_INVALID;
    if (G.depth | G.locked) return FAIL(SCN_ERR_BUSY, "this call cannot be made from a callback");
    return SCN_OK;
}

static void run_play(MANAGER_ uint8_t moment) {
    node_ref scene = AT(G.self);
    G.hooks.play(M_ moment, scene);
    scn__call_switch(M_ scene);
}

static void move_scene(MANAGER_ node_ref scene) {
    if (!(SCENE(scene, state) & SCENE_UPDATES)) return;
    scn__call_enter(M_ scene);
#if SCN_WITH_NERVES
    if (NERVE_COUNT(NODE(scene, type))) scn__nerve_tick(M_ scene);
#endif
    RUN_SCRIPT(update);
    scn__list_run_all(M_ SCN_LIST_MOVEMENT);
    scn__call_leave(M);
}

static void collide_scene(MANAGER_ node_ref scene) {
    if (!(SCENE(scene, state) & SCENE_UPDATES)) return;
    scn__call_enter(M_ scene);
    if (G.hooks.play) run_play(M_ MOMENT_CONTACTS);
    RUN_SCRIPT(collide);
    scn__call_leave(M);
}

static void animate_scene(MANAGER_ node_ref scene) {
    if (!(SCENE(scene, state) & SCENE_ANIMATES)) return;
    scn__call_enter(M_ scene);
    if (G.hooks.play) run_play(M_ MOMENT_CAMERA);
    RUN_SCRIPT(calc_anim);
#if SCN_WITH_ANIM_LISTS
    scn__list_run_all(M_ SCN_LIST_CALC_ANIM);
#endif
    scn__call_leave(M);
}

static void draw_scene(MANAGER_ node_ref scene) {
    scn__call_enter(M_ scene);
    if (G.hooks.play) run_play(M_ MOMENT_DRAW_SCENE);
#if SCN_WITH_ANIM_LISTS
    scn__list_run_all(M_ SCN_LIST_CALC_VIEW);
#endif
    RUN_SCRIPT(draw);
    scn__list_run_all(M_ SCN_LIST_DRAW);
    if (G.hooks.play && SCENE_FIELD(NODE(scene, type), draw_over)) run_play(M_ MOMENT_DRAW_OVER);
    RUN_SCRIPT(draw_over);
    scn__call_leave(M);
}

/* The stack may change under this loop, but only from the top, so the index stays meaningful. */
#define EACH_SCENE(first, step)                                                                    \
    for (scn_count at = first; at < G.height; ++at) step(M_ STACKED(at))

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

static void safe_point(MANAGER) {
#if SCN_WITH_MESSAGES
    if (!RING_EMPTY(RING_POSTS)) G.hooks.deliver_events(M_ RING_POSTS);
#endif
    if (G.first[QUEUE_DEFERRED]) scn__obj_destroy_deferred(M);
    if (G.leaving) scn__stack_safe_point(M);
}

static void begin_frame(MANAGER_ uint8_t moment) {
    G.selected = 0;
    if (G.hooks.platform) G.hooks.platform(M_ moment, 0);
    if (G.hooks.play) G.hooks.play(M_ moment, 0);
}

static scn_result report_frame(MANAGER) {
    ASSERT(!G.depth && !G.self && !G.changing && !G.destroying && !G.first[QUEUE_SIFTED]);
    scn_result result = G.frame_error;
    G.frame_error = SCN_OK;
    return result ? FAIL_AGAIN(result, G.store.frame_message) : SCN_OK;
}

scn_result scn_update(scn_manager *m) {
    if (scn__frame_gate(M)) return LAST_ERROR;
    BANK_SAVE;
    ++G.frame;
    G.changed = 0;
    begin_frame(M_ MOMENT_UPDATE_BEGIN);
    OBSERVE(SCN_EVENT_UPDATE_BEGIN, 0);
    if (G.requests) scn__obj_apply_requests(M);
    latch_scenes(M);
#if SCN_WITH_MESSAGES
    if (!RING_EMPTY(RING_TIMERS)) G.hooks.deliver_events(M_ RING_TIMERS);
#endif
    EACH_SCENE(0, move_scene);
    safe_point(M);
    if (!G.changed) {
        EACH_SCENE(0, collide_scene);
        safe_point(M);
    }
    EACH_SCENE(0, animate_scene);
    OBSERVE(SCN_EVENT_UPDATE_END, 0);
    BANK_RESTORE;
    return report_frame(M);
}

scn_result scn_draw(scn_manager *m) {
    if (scn__frame_gate(M)) return LAST_ERROR;
    BANK_SAVE;
    begin_frame(M_ MOMENT_DRAW_BEGIN);
    OBSERVE(SCN_EVENT_DRAW_BEGIN, 0);
    scn_count index = G.height;
    while (index && --index && (SCENE(STACKED(index), options) & SCN_SCENE_DRAW_BELOW)) continue;
    EACH_SCENE(index, draw_scene);
    OBSERVE(SCN_EVENT_DRAW_END, 0);
    if (G.hooks.play) G.hooks.play(M_ MOMENT_DRAW_END, 0);
#if !SCN_SMALL
    if (G.store.blank_due && !G.hooks.play) G.hooks.blank_picture(m);
    G.store.blank_due = 0;
#endif
    if (G.hooks.platform) G.hooks.platform(M_ MOMENT_DRAW_END, 0);
    BANK_RESTORE;
    return report_frame(M);
}
