/* The table of bodies, and which of them are in an index. */
#include "../body.h"

static scn_bool add_body_page(scn_manager *m, uint32_t number) {
    struct body_table *table = &PLAY.bodies;
    if (number >= table->page_capacity) {
        void *grown = scn__heap_grow(m, table->pages, &table->page_capacity, number + 1,
                                     sizeof(struct body_page *));
        if (!grown) return 0;
        table->pages = grown;
    }
    struct body_page *page = table->spare_pages;
    if (page) {
        table->spare_pages = page->next_spare;
    } else {
        if (!(page = scn__heap_take(m, sizeof *page))) return 0;
        scn__bytes_zero(page, sizeof *page);
    }
    table->pages[number] = page;
    ++table->page_count;
    return 1;
}

static void return_loans(scn_manager *m) {
    for (scn_count i = 0; i != G.height; ++i)
        if (TREE_OF(STACKED(i))) scn__body_tree_dissolve(m, TREE_OF(STACKED(i)));
}

static scn_bool open_tree(scn_manager *m, node_ref scene) {
    struct body_tree *tree = scn__heap_take(m, sizeof *tree);
    if (!tree) return 0;
    *tree = (struct body_tree){0};
    SCENE(scene, bodies) = tree;
    G.hooks.return_loans = return_loans;
    return 1;
}

struct body *scn__body_reserve(scn_manager *m, node_ref n) {
    node_link link = LINK(n);
    if (HAS_BODY_PAGE(link) && BODY(n)->state != BODY_UNUSED) return BODY(n);
    node_ref scene = SCENE_OF(n);
    if (!TREE_OF(scene) && !open_tree(m, scene)) return NULL;
    if (!HAS_BODY_PAGE(link) && !add_body_page(m, link / PAGE_BODIES)) return NULL;
    MODULE_TAKES_UP(n);
    ++BODY_PAGE(link)->used;
    ++TREE_OF(scene)->bodies;
    *BODY(n) = (struct body){.state = BODY_IDLE, .link = link};
    return BODY(n);
}

void scn__body_free(scn_manager *m, node_ref n) {
    struct body_page **page = &BODY_PAGE(LINK(n));
    ASSERT(BODY(n)->state == BODY_IDLE);
    *BODY(n) = (struct body){0};
    *MOTION(n) = (struct motion){0};
    --TREE_OF(SCENE_OF(n))->bodies;
    if (--(*page)->used) return;
    (*page)->next_spare = PLAY.bodies.spare_pages;
    PLAY.bodies.spare_pages = *page;
    *page = NULL;
    --PLAY.bodies.page_count;
}

void scn__body_set_layers(scn_manager *m, node_ref n, scn_flags layers, scn_flags mask) {
    struct body *body = BODY(n);
    if (body->layers == layers && body->mask == mask) return;
    struct body_tree *tree = TREE_OF(SCENE_OF(n));
    if (body->state != BODY_IDLE) scn__body_tree_remove(m, tree, body);
    tree->listeners += (uint32_t)(!body->mask - !mask);
    body->layers = layers;
    body->mask = mask;
    if (layers | mask) scn__body_tree_add(m, tree, body);
}

void scn__body_wake(scn_manager *m, node_ref n) {
    if (HAS_BODY(n) && BODY(n)->state == BODY_IDLE && (BODY(n)->layers | BODY(n)->mask))
        scn__body_tree_add(m, TREE_OF(SCENE_OF(n)), BODY(n));
}

void scn__bodies_close(scn_manager *m, node_ref scene) {
    struct body_table *table = &PLAY.bodies;
    struct body_tree *tree = TREE_OF(scene);
    if (!tree) return;
    ASSERT(!tree->bodies);
    scn__body_tree_dissolve(m, tree);
    scn__heap_give(m, tree, sizeof *tree);
    SCENE(scene, bodies) = NULL;
    while (table->spare_pages) {
        struct body_page *page = table->spare_pages;
        table->spare_pages = page->next_spare;
        scn__heap_give(m, page, sizeof *page);
    }
    if (table->page_count) return;
    scn__heap_give(m, table->pages, table->page_capacity * sizeof(struct body_page *));
    *table = (struct body_table){0};
}
