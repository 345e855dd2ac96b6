/* A load, and undoing one that fails. */
#include "../play/decor/decor.h"
#include "save.h"

/* What the manager was like. */
struct before {
    scn_manager manager;
    struct screen_state screen;
    struct font font;
    scn_bool has_font;
};

static scn_bool is_unused(scn_manager *m) {
    for (node_link link = RING_TIMERS + 1; link != PAGE_NODES; ++link)
        if (AT(link)->generation != 1 || AT(link)->flags) return 0;
    return G.store.node_count == PAGE_NODES;
}

/* The load gets a table of pages of its own, so that going back needs no memory. */
static scn_bool begin_load(SAVING, struct before *before) {
    *before = (struct before){*m, scn__screen_state(m), {0}, HAS_PART(PART_TEXT)};
    if (before->has_font) before->font = TEXT.font;
    struct page_entry *pages = scn__heap_take(m, sizeof *pages);
    if (!pages) return scn__save_stop(s);
    *pages = *G.store.pages;
    G.store.pages = pages;
    G.store.page_capacity = 1;
    G.store.free_nodes = 0;
    for (node_link link = 0; link != PAGE_NODES; ++link) AT(link)->queue = 0;
    G.observer = NULL;
    return 1;
}

/* So that ending the scenes calls nothing but the `destroy` of what has had its `load`. */
static void silence_scenes(SAVING) {
    node_ref scene;
    G.first[QUEUE_DEFERRED] = 0;
    for (scn_count i = 0; G.hooks.play && i != PLAY.contact_count; ++i) PLAY.contacts[i].heard = 0;
    EACH_STACKED(scene) {
        if (EXTRA_EXISTS(scene)) EXTRA(scene, nerve_state) = 0;
        EACH_OBJECT(n, scene) {
            if (EXTRA_EXISTS(n)) EXTRA(n, nerve_state) = 0;
            if (!IS_SUBSYSTEM(n->type) || (n->flags & NODE_READY)) continue;
            n->queue = SCENE(scene, subsystems);
            SCENE(scene, subsystems) = n->index;
        }
    }
    scn__save_keep_loaded(SV);
}

static void end_scenes(scn_manager *m) {
    G.closing = 1;
    scn__stack_drop(m, QUEUE_WAITING);
    scn__stack_drop(m, QUEUE_HELD);
    scn__stack_hide(m, 0);
    scn__settle(m);
    while (!RING_EMPTY(RING_POSTS)) scn__event_fire(m, AT(AT(RING_POSTS)->next), 1);
    G.closing = 0;
}

static void restore_play(scn_manager *m, const struct before *before) {
    if (!before->manager.hooks.play) {
        scn__tell_play(m, MOMENT_CLOSE, NULL);
        G.store.play_state = NULL;
        G.hooks = before->manager.hooks;
        return;
    }
    scn__screen_state_set(m, &before->screen);
    if (before->has_font) TEXT.font = before->font;
    if (!before->has_font && HAS_PART(PART_TEXT)) {
        scn__heap_give(m, &TEXT, sizeof TEXT);
        DECOR.parts[PART_TEXT] = NULL;
        DECOR.states[PART_TEXT] = NULL;
    }
}

static void undo_load(SAVING, const struct before *before) {
    const scn_manager *old = &before->manager;
    char message[sizeof G.store.message];
    scn__bytes_copy(message, G.store.message, sizeof message);
    silence_scenes(SV);
    end_scenes(m);
    restore_play(m, before);
    scn__nodes_release_all(m);
    scn__pages_renew(m, old->store.pages, old->store.page_capacity);
    scn__pool_close(m, &G.store.pool);
    G.store.pool = old->store.pool;
    G.store.first_requested = NULL;
    G.store.reserved = G.store.last_serial = G.store.frame_serial = G.selected = 0;
    G.leaving = G.replace = G.overfed = 0;
    G.frame = old->frame;
    G.quit = old->quit;
    G.frame_error = old->frame_error;
    scn__bytes_copy(G.store.frame_message, old->store.frame_message, sizeof message);
    scn__bytes_copy(G.pads, old->pads, sizeof G.pads);
    scn__bytes_copy(G.previous_buttons, old->previous_buttons, sizeof G.previous_buttons);
    scn__error_again(m, s->failure, message);
}

scn_result scn_save_load(scn_manager *m, const scn_save_config *config, const void *bytes,
                         scn_size size) {
    struct save save, *s = &save;
    struct before before;
    if (!scn__save_begin(SV, config)) return LAST_ERROR;
    if (size && !bytes) return FAIL(SCN_ERR_INVALID, "the bytes are NULL");
    if (!is_unused(m))
        return FAIL(SCN_ERR_INVALID,
                    "a load needs a new manager, and this one has issued a handle");
    if (!scn__save_open(SV, bytes, size) || !begin_load(SV, &before)) return s->failure;
    scn__save_state(SV);
    scn__heap_give(m, s->types, s->type_capacity * sizeof *s->types);
    if (s->failure) {
        undo_load(SV, &before);
    } else {
        scn__heap_give(m, before.manager.store.pages,
                       before.manager.store.page_capacity * sizeof *G.store.pages);
        scn__save_release_reserved(m);
        scn__tell_play(m, MOMENT_RESTORED, NULL);
        G.hooks.blank_picture =
            scn__blank_picture_hook; /* The backend may have shown another game. */
        G.store.blank_due = 1;
    }
    if (!G.observer) G.observer = before.manager.observer;
    return s->failure;
}
