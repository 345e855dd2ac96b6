/* The large profile's tables of what a feature keeps for each object. They lie apart from the
 * bodies, so that a crowd that does without the feature does not grow. */
#include "module.h"

scn_bool scn__by_node_reserve(scn_manager *m, unsigned table, node_ref n, uint32_t item_size) {
    struct by_node *by_node = &PLAY.by_node[table];
    node_link scene = !by_node->capacity || by_node->scene == n->scene ? n->scene : 0;
    if (LINK(n) >= by_node->capacity) {
        void *grown = scn__heap_grow(m, by_node->items, &by_node->capacity, LINK(n) + 1, item_size);
        if (!grown) return 0;
        by_node->items = grown;
        by_node->item_size = item_size;
    }
    by_node->scene = scene;
    return 1;
}

void scn__by_node_drop(scn_manager *m, node_ref scene) {
    for (struct by_node *by_node = PLAY.by_node; by_node != PLAY.by_node + BY_NODE_COUNT;
         ++by_node) {
        if (G.height != 1 && by_node->scene != LINK(scene)) continue;
        scn__heap_give(m, by_node->items, (size_t)by_node->capacity * by_node->item_size);
        scn__bytes_zero(by_node, sizeof *by_node);
    }
}
