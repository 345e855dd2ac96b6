/* Finding new pairs: each body with a mask against every body. */
#include "../internal.h"

static scn_bool spawned_before(node_ref a, node_ref b) {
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

/* Keeps the pairs from `first` on in order. */
static void insert_pair(scn_count first, node_ref older, node_ref younger) {
    struct contact *place = &PLAY.contacts[PLAY.contact_count];
    for (scn_count left = PLAY.contact_count++ - first; left; --left, --place) {
        const node_link *before = place[-1].node;
        if (before[0] == older ? spawned_before(before[1], younger)
                               : spawned_before(before[0], older))
            break;
        *place = place[-1];
    }
    place->node[0] = older;
    place->node[1] = younger;
    place->heard = 0;
}

static scn_count search_first;
static node_ref search_scene;
static uint8_t search_held; /* the skip bit that a stop holds */

static scn_bool takes_part(node_ref n) {
    if (!BODY_ACTIVE(n)) return 0;
    if (NODE(n, skip) & search_held) return 0;
    return NODE(n, scene) == search_scene;
}

static scn_bool add_pair(node_ref a, node_ref b) {
    if (pair_exists(a, b) || !takes_part(b)) return 1;
    if (PLAY.contact_count == SCN_MAX_CONTACTS) return 0;
    if (spawned_before(a, b))
        insert_pair(search_first, a, b);
    else
        insert_pair(search_first, b, a);
    return 1;
}

scn_result scn_contacts_search(node_ref scene) {
    search_scene = scene;
    search_held = SCENE(scene, state) & SCENE_STOPPED ? SKIP_STOPPABLE : 0;
    search_first = PLAY.contact_count;
    for (node_ref a = 0; (a = scn_scan_listener(a)) != 0;) {
        if (!takes_part(a)) continue;
        for (node_ref b = 0; (b = scn_scan_heard(b, a)) != 0;)
            if (!add_pair(a, b)) return FAIL(SCN_ERR_FULL, "");
    }
    return SCN_OK;
}

#ifndef __SDCC /* sm83/scan.s has the Game Boy's */
node_ref scn_scan_listener(node_ref n) {
    for (n = n ? n + 1 : FIRST_OBJECT; n != FIRST_EVENT; ++n)
        if (BODY(n)->mask) return n;
    return 0;
}

node_ref scn_scan_heard(node_ref n, node_ref listener) {
    const struct body *body = BODY(listener);
    for (n = n ? n + 1 : FIRST_OBJECT; n != FIRST_EVENT; ++n)
        if (n != listener && (BODY(n)->layers & body->mask) && scn_bodies_overlap(body, BODY(n)))
            return n;
    return 0;
}
#endif
