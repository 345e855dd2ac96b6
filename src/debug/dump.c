/* The dump reads the core's nodes, since no public call walks a list without running it. */
#include "../core/core.h"
#include "text.h"

static void dump_flag(const text_sink *sink, unsigned is_set, const char *text) {
    if (is_set) scn__text_put(sink, text);
}

static void dump_identity(scn_manager *m, const text_sink *sink, const char *label, node_ref n) {
    scn_handle handle = HANDLE(n);
    scn__text_name(sink, label,
                   KIND(n) == KIND_SCENE ? scn_scene_name(m, handle) : scn_obj_name(m, handle));
    scn__text_number(sink, " #", handle);
}

static void dump_nerve(scn_manager *m, const text_sink *sink, node_ref n) {
#if SCN_WITH_NERVES
    if (NERVE_COUNT(NODE(n, type))) {
        scn__text_number(sink, ", nerve ", scn_nerve_current(m, HANDLE(n)));
        scn__text_name(sink, " ", scn_nerve_name(m, HANDLE(n)));
        scn__text_number(sink, " at step ", scn_nerve_step(m, HANDLE(n)));
    }
#endif
    scn__text_put(sink, "\n");
}

static void dump_object(scn_manager *m, const text_sink *sink, node_ref n) {
    dump_identity(m, sink, IS_SUBSYSTEM(NODE(n, type)) ? "  subsystem " : "  object ", n);
    if (TAGS(n)) scn__text_number(sink, ", tags ", TAGS(n));
    dump_flag(sink, NODE(n, flags) & NODE_SUSPEND, ", suspended");
    dump_flag(sink, NODE(n, flags) & NODE_KILLED, ", killed");
    dump_flag(sink, NODE(n, flags) & NODE_UNPLACED, ", being placed");
    dump_flag(sink, IS_REMOVED(n), ", removed");
    dump_nerve(m, sink, n);
}

/* Leaves out what is killed, removed or disconnected. */
static void dump_member(scn_manager *m, const text_sink *sink, uint8_t list, scn_id category,
                        node_ref n) {
    static const char *const labels[] = {"  movement ", "  draw ", "  calc_anim ", "  calc_view "};
    if (NODE(n, skip) & (SKIP_HIDDEN | SKIP_OFF(list))) return;
    scn__text_number(sink, labels[list], category);
    dump_identity(m, sink, ": ", n);
    scn__text_put(sink, "\n");
}

static void dump_list(scn_manager *m, const text_sink *sink, node_ref scene, uint8_t list) {
#if SCN_SMALL
    const struct list_columns *ring = &scn__nodes.lists[list];
    for (node_ref n = ring->next[scene]; n != scene; n = ring->next[n])
        dump_member(m, sink, list, ring->category[n], n);
#else
    const struct list *whole = &SCENE(scene, lists)[list];
    for (scn_id category = 0; category < whole->capacity; category++) {
        const struct category *part = &whole->categories[category];
        for (uint32_t i = 0; i < part->count; i++)
            if (part->entries[i].node)
                dump_member(m, sink, list, category, AT(part->entries[i].node));
    }
#endif
}

static void dump_scene(scn_manager *m, const text_sink *sink, node_ref scene) {
    dump_identity(m, sink, "scene ", scene);
    dump_flag(sink, SCENE(scene, state) & SCENE_STOPPED, ", stopped");
    dump_flag(sink, IS_REMOVED(scene), ", ending");
    dump_nerve(m, sink, scene);
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next)))
        dump_object(m, sink, n);
    for (uint8_t list = 0; list != LIST_COUNT; list++) dump_list(m, sink, scene, list);
}

scn_result scn_debug_dump(scn_manager *m, scn_debug_write write, void *user) {
    const text_sink sink = {write, user};
    if (NO_MANAGER) return SCN_ERR_INVALID;
    if (!write) return FAIL(SCN_ERR_INVALID, "a dump needs a function to write with");
    scn__text_number(&sink, "frame ", scn_frame(m));
    scn__text_number(&sink, ", bytes in use: ", scn_memory_used(m));
    scn__text_put(&sink, "\n");
    for (scn_count i = 0; i < G.height; i++) dump_scene(m, &sink, STACKED(i));
    if (scn_scene_pending(m)) {
        scn__text_name(&sink, "queued: scene ", scn_scene_name(m, scn_scene_pending(m)));
        scn__text_put(&sink, "\n");
    }
    return SCN_OK;
}
