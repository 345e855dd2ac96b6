/* The tree of parents and children, and what spreads along it. */
#include "family.h"

#if SCN_SMALL
struct kin_columns scn__kin;
#endif

node_ref scn__family_next(MANAGER_ node_ref top, node_ref n, scn_bool descend) {
    if (descend && KIN(n, child)) return AT(KIN(n, child));
    for (; n != top; n = KIN_PARENT(n)) {
        if (KIN(n, next)) return AT(KIN(n, next));
    }
    return 0;
}

static void append_child(MANAGER_ node_ref n, node_ref parent) {
    node_ref first = FOLLOW(KIN(parent, child));
    KIN(n, parent) = LINK(parent);
    if (!first) {
        KIN(parent, child) = KIN(n, prev) = LINK(n);
        return;
    }
    node_link last = KIN(first, prev);
    KIN(n, prev) = last;
    KIN(first, prev) = KIN(AT(last), next) = LINK(n);
}

static void unlink_child(MANAGER_ node_ref n) {
    node_ref parent = KIN_PARENT(n);
    node_link first = KIN(parent, child), prev = KIN(n, prev), next = KIN(n, next);
    if (first == LINK(n)) {
        KIN(parent, child) = next;
    } else {
        KIN(AT(prev), next) = next;
    }
    if (!next) next = first;
    KIN(AT(next), prev) = prev;
    KIN(n, parent) = KIN(n, prev) = KIN(n, next) = 0;
}

void scn__family_enter(MANAGER_ node_ref n) {
    if (HAS_KIN(n)) return;
#if !SCN_SMALL
    n->flags |= NODE_KIN;
#endif
    KIN(n, own) = NODE(n, flags) & KIN_STATES;
    append_child(M_ n, SCENE_OF(n));
}

void scn__family_tidy(MANAGER_ node_ref n) {
    if (KIN(n, child) || KIN(n, parent) != NODE(n, scene)) return;
    unlink_child(M_ n);
    KIN(n, own) = 0;
#if !SCN_SMALL
    n->flags &= (node_flags)~NODE_KIN;
#endif
}

void scn__family_move(MANAGER_ node_ref n, node_ref parent) {
    node_ref old = KIN_PARENT(n);
    unlink_child(M_ n);
    append_child(M_ n, parent);
    KIN(n, own) &= KIN_STATES;
#if !SCN_SMALL
    KIN(n, offset)[0] = KIN(n, offset)[1] = 0;
#endif
    scn__family_tidy(M_ old);
}

void scn__family_spread(MANAGER_ node_ref top, uint8_t flag) {
    for (node_ref n = top; n;) {
        uint8_t change = (KIN(n, own) | NODE(KIN_PARENT(n), flags)) & flag ? flag | STATE_ON : flag;
        n = scn__family_next(M_ top, n, scn__obj_set_state(M_ change, n));
    }
}

/* Children first. So when hiding one comes back here, all of its own are removed already. */
static void hide_descendants(MANAGER_ node_ref top, uint8_t queue) {
    node_ref n = top;
    do {
        while (!IS_REMOVED(n) && KIN(n, child)) n = AT(KIN(n, child));
        for (; n != top; n = KIN_PARENT(n)) {
            scn__obj_hide(M_ n, queue);
            if (!KIN(n, next)) continue;
            n = AT(KIN(n, next));
            break;
        }
    } while (n != top);
}

/* It is about to end, so it stays as its parent has left it. */
static void orphan(MANAGER_ node_ref n) {
    KIN(n, own) = NODE(n, flags) & KIN_STATES;
    scn__family_move(M_ n, SCENE_OF(n));
    scn__family_tidy(M_ n);
}

void scn__family_hook(MANAGER_ uint8_t change, node_ref n) {
    uint8_t flag = change & KIN_STATES;
    if (!HAS_KIN(n)) {
        if (flag) scn__obj_set_state(M_ change, n);
    } else if (flag) {
        KIN(n, own) |= flag;
        if (!(change & STATE_ON)) KIN(n, own) ^= flag;
        scn__family_spread(M_ n, flag);
    } else if (change == FAMILY_FREE) {
        orphan(M_ n);
        while (KIN(n, child)) orphan(M_ AT(KIN(n, child)));
    } else {
        hide_descendants(M_ n, change);
    }
}
