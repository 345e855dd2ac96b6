/* Finding new pairs: each body with a mask against every body. */
#include "../contact.h"

void scn__contacts_insert(node_ref a, node_ref b, scn_count first) {
    ASSERT(a != b && PLAY.contact_count < SCN_MAX_CONTACTS);
    node_ref older = scn__spawned_before(a, b) ? a : b, younger = a ^ b ^ older;
    struct contact *place = &PLAY.contacts[PLAY.contact_count];
    for (scn_count left = PLAY.contact_count++ - first; left; --left, --place) {
        const node_link *before = place[-1].node;
        if (before[0] == older ? scn__spawned_before(before[1], younger)
                               : scn__spawned_before(before[0], older))
            break;
        *place = place[-1];
    }
    place->node[0] = older;
    place->node[1] = younger;
    place->heard = 0;
}

#ifndef __SDCC /* sm83/search.s has the Game Boy's */
scn_bool scn__spawned_before(node_ref a, node_ref b) {
    while (a >= FIRST_OBJECT && a != b) a = NODE(a, next);
    return a == b;
}

static scn_bool pair_exists(node_ref a, node_ref b) {
    const struct contact *contact = PLAY.contacts;
    for (scn_count left = PLAY.contact_count; left; --left, ++contact) {
        node_link older = contact->node[0], younger = contact->node[1];
        if (older == a ? younger == b : older == b && younger == a) return 1;
    }
    return 0;
}

static scn_bool takes_part(node_ref n, node_ref scene) {
    return BODY_ACTIVE(n) && NODE(n, scene) == scene && !HELD_BY_STOP(n);
}

scn_result scn__contacts_search(node_ref scene) {
    scn_count first = PLAY.contact_count;
    for (node_ref a = FIRST_OBJECT; a != FIRST_EVENT; ++a) {
        if (!BODY(a)->mask || !takes_part(a, scene)) continue;
        for (node_ref b = FIRST_OBJECT; b != FIRST_EVENT; ++b) {
            if (a == b || !(BODY(a)->mask & BODY(b)->layers) || !takes_part(b, scene) ||
                !scn__bodies_overlap(BODY(a), BODY(b)) || pair_exists(a, b))
                continue;
            if (PLAY.contact_count == SCN_MAX_CONTACTS) return FAIL(SCN_ERR_FULL, "");
            scn__contacts_insert(a, b, first);
        }
    }
    return SCN_OK;
}
#endif
