/* The life of a pair. */
#include "contact.h"

#ifndef __SDCC /* sm83/contact.s has the Game Boy's */
void scn__contact_tell(MANAGER_ node_ref n, node_ref other, uint8_t phase) {
    scn__call_enter(M_ n);
    void (*on_contact)(scn_manager *, void *, scn_obj, uint8_t) =
        OBJ_FIELD(NODE(n, type), on_contact);
    if (on_contact) on_contact(&G, DATA(n), HANDLE(other), phase);
    scn__call_leave(M);
}

static uint8_t sides_that_hear(MANAGER_ node_ref older, node_ref younger) {
    const struct body *a = BODY(older), *b = BODY(younger);
    uint8_t sides = 0;
    if (a->mask & b->layers) sides = 1;
    if (b->mask & a->layers) sides |= 2;
    return sides && scn__bodies_overlap(a, b) ? sides : 0;
}

static void run_pair(MANAGER_ node_ref scene, struct contact *contact) {
    if (!contact->node[0] || !contact->node[1]) return;
    node_ref older = AT(contact->node[0]), younger = AT(contact->node[1]);
    ASSERT(SCENE_OF(older) == SCENE_OF(younger));
    if (SCENE_OF(older) != scene) return;
    if ((SCENE(scene, state) & SCENE_STOPPED) &&
        ((NODE(older, skip) | NODE(younger, skip)) & SKIP_STOPPABLE))
        return;
    uint8_t sides = sides_that_hear(M_ older, younger);
    for (uint8_t side = 1; side <= 2; ++side) {
        if (!((sides | contact->heard) & side)) continue;
        if (!contact->node[0] || !contact->node[1] || IS_REMOVED(scene)) return;
        uint8_t flags = NODE(older, flags) | NODE(younger, flags);
        if (flags & NODE_REMOVED) return;
        uint8_t phase = contact->heard & side ? SCN_CONTACT_STAY : SCN_CONTACT_BEGIN;
        if (!(sides & side) || (flags & NODE_KILLED) || (contact->heard & CONTACT_BROKEN)) {
            if (phase == SCN_CONTACT_BEGIN) continue;
            phase = SCN_CONTACT_END;
        }
        if (phase != SCN_CONTACT_STAY) contact->heard ^= side;
        if (side == 1)
            scn__contact_tell(M_ older, younger, phase);
        else
            scn__contact_tell(M_ younger, older, phase);
    }
}

void scn__contacts_run_pairs(MANAGER_ node_ref scene, scn_count first) {
    struct contact *contact = &PLAY.contacts[first];
    for (scn_count left = PLAY.contact_count - first; left; --left) run_pair(M_ scene, contact++);
}

void scn__contacts_compact(MANAGER_ scn_count count) {
    struct contact *kept = PLAY.contacts;
    struct contact *contact = kept;
    for (scn_count i = 0, total = PLAY.contact_count; i != total; ++i, ++contact) {
#if !SCN_SMALL
        for (int side = 0; side != 2; ++side)
            if (contact->node[side]) BODY_AT(contact->node[side])->contacts = 0;
#endif
        if (i < count &&
            (!(contact->heard & ~CONTACT_BROKEN) || !contact->node[0] || !contact->node[1])) {
            --PLAY.contact_count;
            continue;
        }
        if (kept != contact) *kept = *contact;
        ++kept;
    }
#if !SCN_SMALL
    for (uint32_t i = PLAY.contact_count; i--;) {
        for (int side = 0; side != 2; ++side) {
            struct body *body = BODY_AT(PLAY.contacts[i].node[side]);
            PLAY.contacts[i].next[side] = body->contacts;
            body->contacts = i + 1;
        }
    }
#endif
}
#endif

void scn__contacts_run(MANAGER_ node_ref scene) {
    if (PLAY.contact_count) {
        scn__contacts_run_pairs(M_ scene, 0);
        scn__contacts_compact(M_ PLAY.contact_count);
    }
    scn_count old = PLAY.contact_count;
    scn_result result = scn__contacts_search(M_ scene);
    if (result == SCN_ERR_FULL) {
        WARN_FRAME();
    } else if (result) {
        FAIL_FRAME();
    }
    if (PLAY.contact_count != old) scn__contacts_run_pairs(M_ scene, old);
}

static void leave_pair(MANAGER_ struct contact *contact, uint8_t side) {
    node_ref n = AT(contact->node[side]), survivor = FOLLOW(contact->node[!side]);
    contact->node[side] = 0;
    if (survivor && (contact->heard & (2 - side)) && !IS_REMOVED(survivor) &&
        !IS_REMOVED(SCENE_OF(n)))
        scn__contact_tell(M_ survivor, n, SCN_CONTACT_END);
}

static void break_pair(MANAGER_ struct contact *contact, uint8_t side) {
    (void)G;
    (void)side;
    contact->heard |= CONTACT_BROKEN;
}

static void each_pair_of(MANAGER_ node_ref n, void (*visit)(MANAGER_ struct contact *, uint8_t)) {
#if SCN_SMALL
    struct contact *contact = PLAY.contacts;
    for (scn_count left = PLAY.contact_count; left; --left, ++contact) {
        if (contact->node[0] == n) visit(contact, 0);
        if (contact->node[1] == n) visit(contact, 1);
    }
#else
    for (uint32_t next = HAS_BODY_PAGE(LINK(n)) ? BODY(n)->contacts : 0; next;) {
        struct contact *contact = &PLAY.contacts[next - 1];
        uint8_t side = contact->node[1] == LINK(n);
        next = contact->next[side];
        visit(m, contact, side);
    }
#endif
}

void scn__contacts_break(MANAGER_ node_ref n) {
    each_pair_of(M_ n, break_pair);
#if !SCN_SMALL
    scn__body_wake(m, n);
#endif
}

void scn__contacts_leave(MANAGER_ node_ref n) { each_pair_of(M_ n, leave_pair); }
