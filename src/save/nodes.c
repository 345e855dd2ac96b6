/* The table of nodes: its pages and generations, the stands of packed types, and the order in which
 * free slots will be used. A load marks a slot or a page that is free but spoken for by its `kind`.
 */
#include "../stage/load.h"
#include "save.h"

enum { PAGE_ORDINARY, PAGE_SPARE_NARROW, PAGE_SPARE_WIDE, PAGE_OF_COLONY };
#define IS_WIDE(link) (G.store.pages[(link) / PAGE_NODES].stride == sizeof(struct node))

static void save_page(SAVING, node_link first) {
    const struct shelf *shelf = s->loading ? NULL : SHELF_OF(first);
    uint8_t use = s->loading || !PAGE_OF(first)->is_packed ? PAGE_ORDINARY
                  : shelf                                  ? PAGE_OF_COLONY
                                                           : PAGE_SPARE_NARROW + IS_WIDE(first);
    FIELD(use, first ? PAGE_OF_COLONY : PAGE_ORDINARY);
    type_ref type =
        use == PAGE_OF_COLONY ? scn__save_type(SV, shelf ? shelf->colony->type : NULL) : NULL;
    if (s->loading) {
        scn_bool wide = type ? type->lists != 0 : use != PAGE_SPARE_NARROW;
        if (!REQUIRE(!type || type->packed) || (first && !ACCEPT(scn__page_add(m, wide)))) return;
        PAGE_OF(first)->is_packed = use != PAGE_ORDINARY;
        AT(first)->type = type;
    }
    if (use != PAGE_ORDINARY)
        PAGE_OF(first)->worn = scn__save_number(s, PAGE_OF(first)->worn, UINT64_MAX);
    for (node_link link = first ? first : RING_TIMERS + 1; link != first + PAGE_NODES; ++link)
        AT(link)->generation = 1 + NUMBER(AT(link)->generation - 1, LAST_GENERATION - 1);
}

/* Takes consecutive pages that were described as being for that type, or with NULL as spare. */
static scn_bool take_pages(SAVING, node_link first, uint32_t count, type_ref type, scn_bool wide) {
    if (!REQUIRE(first % PAGE_NODES == 0 && count * PAGE_NODES <= G.store.node_count - first))
        return 0;
    for (node_link link = first; link != first + count * PAGE_NODES; link += PAGE_NODES) {
        node_ref n = AT(link);
        if (!REQUIRE(PAGE_OF(link)->is_packed && !n->kind && n->type == type &&
                     IS_WIDE(link) == wide))
            return 0;
        n->kind = KIND_OBJECT;
    }
    return 1;
}

static void save_spare_pages(SAVING, scn_bool wide, unsigned size) {
    for (node_link *at = &G.store.spare_pages[wide][size], first; (first = scn__save_link(s, *at));
         at = &PAGE_OF(first)->next_spare) {
        if (s->loading && !take_pages(SV, first, 1U << size, NULL, wide)) return;
        *at = first;
    }
}

void scn__save_pages(SAVING) {
    uint32_t count = NUMBER(G.store.node_count / PAGE_NODES, INDEX_LIMIT / PAGE_NODES);
    if (s->loading && !REQUIRE(count)) return;
    for (uint32_t page = 0; page != count && !s->failure; ++page) save_page(SV, page * PAGE_NODES);
    for (unsigned i = 0; i != 2 * SPARE_SIZES; ++i)
        save_spare_pages(SV, i / SPARE_SIZES, i % SPARE_SIZES);
}

static void save_stands(SAVING, struct colony *colony) {
    type_ref type = colony->type;
    const struct stand *stand = s->loading ? NULL : colony->stands;
    for (node_link first; (first = scn__save_link(s, stand ? stand->shelves[0].first : 0));) {
        uint32_t shelves =
            1U << NUMBER(stand ? lowest_bit(stand->shelf_count) : 0, SPARE_SIZES - 1);
        if (stand) {
            stand = stand->next;
        } else if (shelves > 1 && scn__shelf_slots(type) != PAGE_NODES) {
            REFUSE(SCN_ERR_UNSUPPORTED, "the packed data of \"%s\" has grown too far",
                   TYPE_NAME(type));
        } else if (take_pages(SV, first, shelves, type, type->lists != 0)) {
            scn__pages_return(m, first, shelves); /* so that the stand gets just these */
            (void)ACCEPT(scn__stand_add(m, colony, shelves));
        }
    }
}

/* Newest first, which is the order in which they give their pages back. */
void scn__save_colonies(SAVING, node_ref scene) {
    struct colony *colony = SCENE(scene, colonies), *loaded = NULL, **end = &loaded;
    while (NUMBER(!s->loading && colony, 1)) {
        type_ref type = scn__save_type(SV, s->loading ? NULL : colony->type);
        if (s->loading) {
            if (!REQUIRE(type->packed && !colony_of(type, scene)) ||
                !ACCEPT((colony = scn__colony_open(m, type, scene)) != NULL))
                break;
            SCENE(scene, colonies) = NULL;
            *end = colony;
            end = &colony->next_of_scene;
        }
        save_stands(SV, colony);
        colony = colony->next_of_scene;
    }
    if (s->loading) SCENE(scene, colonies) = loaded;
}

scn_bool scn__save_aim(SAVING, node_link link) {
    if (!REQUIRE(link && !PAGE_OF(link)->is_packed && !AT(link)->kind)) return 0;
    G.store.free_nodes = link;
    return 1;
}

node_ref scn__save_create_packed(SAVING, node_link link, type_ref type, node_ref scene) {
    struct shelf *shelf = SHELF_OF(link);
    if (link % PAGE_NODES >= scn__shelf_slots(type))
        REFUSE(SCN_ERR_UNSUPPORTED, "the packed data of \"%s\" has grown too far", TYPE_NAME(type));
    if (!REQUIRE(shelf && shelf->colony == colony_of(type, scene) &&
                 (shelf->free & SLOT_BIT(link))))
        return NULL;
    uint64_t others = shelf->free ^ SLOT_BIT(link);
    shelf->free = SLOT_BIT(link);
    shelf->colony->open = shelf;
    node_ref n = scn__node_create(m, type, scene, NULL, 0);
    shelf->free |= others;
    return n;
}

/* A load marks the shelves that it has chained by their `fresh` slots that are free, which mean
 * nothing. */
static void save_open_shelves(SAVING, struct colony *colony) {
    struct shelf **at = &colony->open;
    for (node_link first; (first = scn__save_link(s, !s->loading && *at ? (*at)->first : 0));) {
        struct shelf *shelf = SHELF_OF(first);
        if (s->loading) {
            if (!REQUIRE(shelf && shelf->colony == colony && !(shelf->fresh & shelf->free))) break;
            if (!shelf->free) continue;
            shelf->fresh |= shelf->free;
            *at = shelf;
        }
        at = &shelf->next_open;
    }
    /* Any other has room only because the type's data has shrunk. */
    for (struct stand *stand = s->loading ? colony->stands : NULL; stand; stand = stand->next) {
        for (struct shelf *shelf = stand->shelves; shelf != stand->shelves + stand->shelf_count;
             ++shelf) {
            if (!shelf->free || (shelf->fresh & shelf->free)) continue;
            *at = shelf;
            at = &shelf->next_open;
        }
    }
    *at = NULL;
}

void scn__save_open_shelves(SAVING, node_ref scene) {
    for (struct colony *colony = SCENE(scene, colonies); colony; colony = colony->next_of_scene)
        save_open_shelves(SV, colony);
}

static node_link resource_after(scn_manager *m, node_link link) {
    while (G.store.counts[KIND_RESOURCE] && ++link != G.store.node_count)
        if ((AT(link)->flags & NODE_USED) && AT(link)->kind == KIND_RESOURCE) return link;
    return 0;
}

/* Puts a free slot at the end of a chain, and gives the new end. */
static node_link *chain_slot(SAVING, node_link *end, node_link link) {
    if (!REQUIRE(!PAGE_OF(link)->is_packed && !AT(link)->kind)) return end;
    AT(link)->kind = KIND_RESOURCE;
    *end = link;
    return &AT(link)->queue;
}

/* An archive or a stage keeps its slot, for the `load` that asks for it again. */
static void save_resources(SAVING) {
    node_link *end = &G.store.reserved;
    for (node_link link = 0;
         (link = scn__save_link(s, s->loading ? 0 : resource_after(m, link)));) {
        if (s->loading) end = chain_slot(SV, end, link);
        if (!s->loading && ((const scn__load *)AT(link)->data)->state == SCN_PENDING)
            REFUSE(SCN_ERR_BUSY, "an archive or a stage has not finished loading");
        uint32_t key = NUMBER(AT(link)->serial, UINT32_MAX);
        if (!s->failure) AT(link)->serial = key;
    }
}

void scn__save_free_nodes(SAVING) {
    node_link *at = &G.store.free_nodes;
    save_resources(SV);
    if (s->loading) *at = 0;
    for (node_link link; (link = scn__save_link(s, *at));)
        at = s->loading ? chain_slot(SV, at, link) : &AT(link)->queue;
}

/* They go last, so that the other slots are used as they would have been. */
void scn__save_release_reserved(scn_manager *m) {
    node_link *end = &G.store.free_nodes;
    while (G.store.reserved) {
        node_ref n = AT(G.store.reserved);
        G.store.reserved = n->queue;
        if (n->generation == LAST_GENERATION) continue;
        ++n->generation;
        n->queue = 0;
        while (*end) end = &AT(*end)->queue;
        *end = n->index;
    }
}
