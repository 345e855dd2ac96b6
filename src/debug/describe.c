#include "describe.h"

static void describe_flag(const text_sink *sink, unsigned is_set, const char *text) {
    if (is_set) scn__text_put(sink, text);
}

void scn__describe_identity(scn_manager *m, const text_sink *sink, const char *label, node_ref n) {
    scn_handle handle = HANDLE(n);
    scn__text_name(sink, label,
                   KIND(n) == KIND_SCENE ? scn_scene_name(m, handle) : scn_obj_name(m, handle));
    scn__text_number(sink, " #", handle);
}

static void describe_nerve(scn_manager *m, const text_sink *sink, node_ref n) {
#if SCN_WITH_NERVES
    if (NERVE_COUNT(NODE(n, type))) {
        scn__text_number(sink, ", nerve ", scn_nerve_current(m, HANDLE(n)));
        scn__text_name(sink, " ", scn_nerve_name(m, HANDLE(n)));
        scn__text_number(sink, " at step ", scn_nerve_step(m, HANDLE(n)));
    }
#endif
    scn__text_put(sink, "\n");
}

/* In pixels, exactly. printf's %g would depend on the host's locale. */
static void describe_coord(const text_sink *sink, const char *label, int64_t coord) {
    const uint64_t distance = (uint64_t)(coord < 0 ? -coord : coord);
    scn__text_put(sink, label);
    scn__text_number(sink, coord < 0 ? "-" : "", distance / SCN_PIXEL);
    const char *point = ".";
    for (uint64_t rest = distance % SCN_PIXEL; rest; rest = rest * 10 % SCN_PIXEL, point = "")
        scn__text_number(sink, point, rest * 10 / SCN_PIXEL);
}

static void describe_body(scn_manager *m, const text_sink *sink, node_ref n) {
    if (!HAS_BODY(n)) return;
    const struct body *body = BODY(n);
    scn__text_number(sink, "    body ", body->span[0].size);
    scn__text_number(sink, "x", body->span[1].size);
    describe_coord(sink, " at ", body->span[0].at);
    describe_coord(sink, ", ", body->span[1].at);
    scn__text_number(sink, ", layers ", body->layers);
    scn__text_number(sink, ", mask ", body->mask);
    const scn_coord dx = (scn_coord)VELOCITY(n)->delta[0];
    const scn_coord dy = (scn_coord)VELOCITY(n)->delta[1];
    if (dx || dy) {
        describe_coord(sink, ", velocity ", dx);
        describe_coord(sink, ", ", dy);
    }
    scn__text_put(sink, "\n");
}

/* The newest first. */
static void describe_events(scn_manager *m, const text_sink *sink, node_ref owner) {
#if SCN_WITH_MESSAGES
    if (!EXTRA_EXISTS(owner)) return;
    for (node_link at = EXTRA(owner, events); at; at = EVENT(AT(at))->older) {
        const struct event *event = EVENT(AT(at));
        if (event->function) {
            scn__text_put(sink, "    deferred function");
        } else if (!IS_REMOVED(AT(at))) { /* only a timer has a handle */
            scn__text_number(sink, "    timer #", HANDLE(AT(at)));
            scn__text_number(sink, ": message ", event->id);
            scn__text_number(sink, " in ", event->left);
            if (event->period) scn__text_number(sink, ", then every ", event->period);
        } else {
            scn__text_number(sink, "    posted: message ", event->id);
        }
        scn__text_put(sink, "\n");
    }
#endif
}

void scn__describe_scene(scn_manager *m, const text_sink *sink, node_ref scene) {
    scn__describe_identity(m, sink, "scene ", scene);
    describe_flag(sink, SCENE(scene, state) & SCENE_STOPPED, ", stopped");
    describe_flag(sink, IS_REMOVED(scene), ", ending");
    describe_nerve(m, sink, scene);
    describe_events(m, sink, scene);
}

void scn__describe_object(scn_manager *m, const text_sink *sink, node_ref n) {
    scn__describe_identity(m, sink, IS_SUBSYSTEM(NODE(n, type)) ? "  subsystem " : "  object ", n);
    if (TAGS(n)) scn__text_number(sink, ", tags ", TAGS(n));
    const scn_obj parent = scn_obj_parent(m, HANDLE(n));
    if (parent) scn__text_number(sink, ", child of #", parent);
    describe_flag(sink, NODE(n, flags) & NODE_SUSPEND, ", suspended");
    describe_flag(sink, NODE(n, flags) & NODE_KILLED, ", killed");
    describe_flag(sink, NODE(n, flags) & NODE_UNPLACED, ", being placed");
    describe_flag(sink, IS_REMOVED(n), ", removed");
    describe_nerve(m, sink, n);
    describe_body(m, sink, n);
    describe_events(m, sink, n);
}
