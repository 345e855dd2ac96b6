/* Scenes and objects: where each lies, its states, and its data if that is plain. */
#include "save.h"

/* An object's states in a file. Most objects have none. */
#define IS_NEW 0x001
#define HAS_EXTRAS 0x002
#define IS_PLACED 0x004
#define IS_KILLED 0x008
#define IS_UNPLACED 0x010
#define ASKED_SUSPEND 0x020
#define IS_HIDDEN 0x040
#define IS_SUSPENDED 0x080
#define OTHER_EXEMPTION 0x100 /* than its type's */
#define HAS_FAILED 0x200      /* its init has, and it waits for a safe point */
#define DISCONNECTED(list) (0x400U << (list))
#define ALL_STATES 0x3FFF

static const struct {
    uint16_t state;
    uint8_t flag, skip;
} state_bits[] = {
    {IS_PLACED, NODE_PLACED, 0},       {IS_KILLED, NODE_KILLED, 0},
    {IS_UNPLACED, NODE_UNPLACED, 0},   {ASKED_SUSPEND, NODE_SUSPEND, 0},
    {IS_HIDDEN, 0, SKIP_HIDDEN},       {IS_SUSPENDED, 0, SKIP_HELD},
    {DISCONNECTED(0), 0, SKIP_OFF(0)}, {DISCONNECTED(1), 0, SKIP_OFF(1)},
    {DISCONNECTED(2), 0, SKIP_OFF(2)}, {DISCONNECTED(3), 0, SKIP_OFF(3)},
};
#define STATE_BITS (sizeof state_bits / sizeof *state_bits)

/* A load gives old objects serials below this, and new ones those above. */
#define FIRST_NEW_SERIAL INDEX_LIMIT

static scn_bool has_nerve(scn_manager *m, node_ref n) {
    return EXTRA_EXISTS(n) && (EXTRA(n, nerve_state) || EXTRA(n, next_nerve));
}

static void save_nerve(SAVING, node_ref n) {
    if (!NUMBER(has_nerve(m, n), 1)) return;
    scn_count count = NERVE_COUNT(n->type);
    scn_id nerve = NUMBER(count ? EXTRA(n, nerve) : 0, UINT32_MAX);
    scn_id next = NUMBER(count ? EXTRA(n, next_nerve) : 0, UINT32_MAX);
    if (nerve >= count || next > count) {
        REFUSE(SCN_ERR_UNSUPPORTED, "the save has a nerve that \"%s\" lacks", TYPE_NAME(n->type));
        return;
    }
    EXTRA(n, nerve) = nerve;
    EXTRA(n, next_nerve) = next;
    FIELD(EXTRA(n, nerve_step), UINT32_MAX);
    uint8_t state = EXTRA(n, nerve_state),
            stage = !!(state & NERVE_BEGUN) + (state & NERVE_ENTERED);
    FIELD(stage, 2);
    EXTRA(n, nerve_state) = (stage ? NERVE_BEGUN : 0) | (stage == 2 ? NERVE_ENTERED : 0);
}

static void save_extras(SAVING, node_ref n) {
    scn_tags tags =
        OBJ_FIELD(n->type, tags) ^ NUMBER(TAGS(n) ^ OBJ_FIELD(n->type, tags), (scn_tags)-1);
    const char *own = s->loading ? NULL : EXTRA(n, name);
    uint32_t size = NUMBER(own ? (uint8_t)own[-1] + 1U : 0, UINT8_MAX + 1);
    char name[UINT8_MAX + 1] = {0};
    if (size) scn__save_bytes(s, own ? (char *)own : name, size - 1);
    if (s->loading && ACCEPT(!scn_obj_set_tags(m, HANDLE(n), tags)) && size)
        (void)ACCEPT(!scn_obj_set_name(m, HANDLE(n), name));
    save_nerve(SV, n);
}

static uint8_t usual_stop_bit(node_ref n) {
    return HEAD(n->type)->flags & SCN_OBJ_STOP_EXEMPT ? 0 : SKIP_STOPPABLE;
}

static uint32_t states_of(scn_manager *m, node_ref n) {
    uint32_t states = n->serial > G.store.frame_serial ? IS_NEW : 0;
    for (size_t i = 0; i != STATE_BITS; ++i)
        if ((n->flags & state_bits[i].flag) | (n->skip & state_bits[i].skip))
            states |= state_bits[i].state;
    if ((n->skip & SKIP_STOPPABLE) != usual_stop_bit(n)) states |= OTHER_EXEMPTION;
    if (!(n->flags & NODE_READY)) states |= HAS_FAILED;
    if (EXTRA_EXISTS(n) &&
        (EXTRA(n, name) || TAGS(n) != OBJ_FIELD(n->type, tags) || has_nerve(m, n)))
        states |= HAS_EXTRAS;
    return states;
}

/* A subsystem is ready once it is in its scene's chain. */
static void set_states(SAVING, node_ref n, uint32_t states) {
    n->skip = SKIP_ALWAYS | (usual_stop_bit(n) ^ (states & OTHER_EXEMPTION ? SKIP_STOPPABLE : 0));
    for (size_t i = 0; states >= IS_PLACED && i != STATE_BITS; ++i) {
        if (!(states & state_bits[i].state)) continue;
        n->flags |= state_bits[i].flag;
        n->skip |= state_bits[i].skip;
    }
    if (!(states & HAS_FAILED) && !IS_SUBSYSTEM(n->type)) n->flags |= NODE_READY;
    s->unready += !(n->flags & NODE_READY);
    uint32_t before = AT(n->prev)->serial;
    n->serial = states & IS_NEW ? ++G.store.last_serial : before + 1;
    if (!REQUIRE(((states & IS_NEW) || before < FIRST_NEW_SERIAL) &&
                 (!(n->flags & NODE_HIDING) || (n->skip & SKIP_HIDDEN))))
        return;
    if ((states & IS_UNPLACED) && !G.hooks.adopt) G.hooks.adopt = scn__adopt_if_placed;
    if (n->skip != SKIP_FROM_FLAGS(n->skip, n->flags)) scn__obj_request(m, n);
    if (!(n->flags & NODE_PACKED)) return;
    LIST_REFRESH(n);
    if (states & IS_NEW) SHELF_OF(n->index)->fresh |= SLOT_BIT(n->index);
}

/* Gives the node, which a load creates in `scene`, or with NULL as a scene. NULL ends a list. */
static node_ref save_slot(SAVING, node_ref n, node_ref scene) {
    node_link link = scn__save_link(s, n ? n->index : 0);
    type_ref type = link ? scn__save_type(SV, n ? n->type : NULL) : NULL;
    if (!type) return NULL;
    if (s->loading) {
        if (!REQUIRE((type->range == TYPES_SCENE) == !scene)) return NULL;
        if (type->packed) {
            n = scn__save_create_packed(SV, link, type, scene);
        } else if (scn__save_aim(SV, link)) {
            n = scene ? scn__node_create(m, type, scene, NULL, 0)
                      : scn__node_lookup(m, scn__scene_make(m, type, NULL, 0));
        }
        if (!ACCEPT(n != NULL)) return NULL;
        if (scene) scn__ring_append(m, scene, n);
    }
    if (n && IS_PLAIN(type)) scn__save_bytes(s, DATA(n), HEAD(type)->data_size);
    return n;
}

static void save_objects(SAVING, node_ref scene) {
    scn__save_colonies(SV, scene);
    for (node_ref n = scene;
         (n = save_slot(SV, n->next == LINK(scene) ? NULL : AT(n->next), scene));) {
        uint32_t states = NUMBER(s->loading ? 0 : states_of(m, n), ALL_STATES);
        if (s->loading) set_states(SV, n, states);
        if (states & HAS_EXTRAS) save_extras(SV, n);
    }
    scn__save_open_shelves(SV, scene);
}

static node_ref save_scene(SAVING, node_ref scene) {
    if ((scene = save_slot(SV, scene, NULL)) != NULL) save_nerve(SV, scene);
    return scene;
}

static void save_scene_states(struct save *s, node_ref scene) {
    static const uint8_t bits[] = {SCENE_LEAVING, SCENE_UPDATES, SCENE_ANIMATES, SCENE_STOPPED};
    for (size_t i = 0; i != sizeof bits; ++i)
        if (NUMBER((SCENE(scene, state) & bits[i]) != 0, 1)) SCENE(scene, state) |= bits[i];
    FIELD(SCENE(scene, stop_left), UINT32_MAX);
    FIELD(SCENE(scene, stop_depth), UINT8_MAX);
}

static void save_stack(SAVING) {
    node_ref scene;
    for (scn_count level = 0; (scene = save_scene(SV, level == G.height ? NULL : STACKED(level)));
         ++level) {
        if (s->loading) {
            G.store.stack[G.height++] = LINK(scene);
            scene->flags |= NODE_READY;
            SCENE(scene, state) = SCENE_SUBMITTED | SCENE_STACKED;
            SCENE(scene, options) = (uint8_t)SCENE_FIELD(scene->type, flags);
            SCENE(scene, manual) = (uint8_t)SCENE_FIELD(scene->type, manual_lists);
        }
        save_scene_states(s, scene);
        save_objects(SV, scene);
    }
}

static void save_queue(SAVING, uint8_t queue) {
    for (node_ref scene = FOLLOW(G.first[queue]); (scene = save_scene(SV, scene));
         scene = FOLLOW(scene->queue)) {
        if (!s->loading) continue;
        SCENE(scene, state) = SCENE_SUBMITTED;
        scn__queue_push(m, queue, scene);
    }
}

void scn__save_scenes(SAVING) {
    if (s->loading) {
        G.store.frame_serial = G.store.last_serial = FIRST_NEW_SERIAL;
        G.requests = 1;
    }
    save_stack(SV);
    save_queue(SV, QUEUE_WAITING);
    save_queue(SV, QUEUE_HELD);
    if (s->loading)
        (void)REQUIRE((G.leaving || !G.first[QUEUE_WAITING]) &&
                      (!HOLDS_A_SCENE || !AT(G.first[QUEUE_HELD])->queue));
    /* Those that were never set or pushed. */
    for (node_link link = 0; !s->loading && link != G.store.node_count; ++link) {
        node_ref n = AT(link);
        if ((n->flags & NODE_USED) && IS_SCENE(n) && !(SCENE(n, state) & SCENE_SUBMITTED))
            save_scene(SV, n);
    }
    while (save_scene(SV, NULL)) continue;
}

/* A removed object joins nothing, and would take its children with it. So this comes after its
 * other ties, and before its parent. */
void scn__save_removals(SAVING) {
    SAVED_NODES(n, KIND_OBJECT, FOLLOW(G.first[QUEUE_DEFERRED]), FOLLOW(n->queue)) {
        if (!s->loading || !REQUIRE(!IS_REMOVED(n) && !IS_SUBSYSTEM(n->type))) continue;
        scn__obj_hide(m, n, QUEUE_DEFERRED);
        s->unready -= !(n->flags & NODE_READY);
    }
    (void)REQUIRE(!s->unready);
}
