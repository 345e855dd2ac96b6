/* The chain of a scene's bodies that have had a velocity or a sprite, so that a frame does not
 * visit a crowd that has neither. It is in spawn order. A body that cannot join at its end drops
 * the chain, and the next pass makes it again from the scene's ring. */
#include "../motion.h"

static void append_automatic(scn_manager *m, struct body_tree *tree, node_link link) {
    struct motion *motion = MOTION_AT(link);
    motion->before = tree->last_automatic;
    motion->after = 0;
    *(motion->before ? &MOTION_AT(motion->before)->after : &tree->first_automatic) = link;
    tree->last_automatic = link;
}

node_ref scn__automatic_first(scn_manager *m, node_ref scene) {
    struct body_tree *tree = TREE_OF(scene);
    if (!tree) return NULL;
    if (tree->has_chain) return FOLLOW(tree->first_automatic);
    tree->has_chain = 1;
    tree->first_automatic = tree->last_automatic = 0;
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {
        if (!HAS_BODY(n)) continue;
        if (VELOCITY(n)->delta[0] || VELOCITY(n)->delta[1] || LOOK(n)->style)
            MOTION(n)->chained = 1;
        if (MOTION(n)->chained) append_automatic(m, tree, LINK(n));
    }
    return FOLLOW(tree->first_automatic);
}

void scn__automatic_join(scn_manager *m, node_ref n) {
    if (MOTION(n)->chained) return;
    MOTION(n)->chained = 1;
    struct body_tree *tree = TREE_OF(SCENE_OF(n));
    if (!tree->has_chain) return;
    if (tree->last_automatic && SPAWN_SERIAL(AT(tree->last_automatic)) > SPAWN_SERIAL(n)) {
        tree->has_chain = 0;
    } else {
        append_automatic(m, tree, LINK(n));
    }
}

void scn__automatic_leave(scn_manager *m, node_ref n) {
    struct motion *motion = MOTION(n);
    if (!motion->chained) return;
    motion->chained = 0;
    struct body_tree *tree = TREE_OF(SCENE_OF(n));
    if (!tree->has_chain) return;
    *(motion->before ? &MOTION_AT(motion->before)->after : &tree->first_automatic) = motion->after;
    *(motion->after ? &MOTION_AT(motion->after)->before : &tree->last_automatic) = motion->before;
}
