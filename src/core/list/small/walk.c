/* The slower run of a list, which watches the categories: for hooks and for ranges. */
#include "../list.h"

#define MAX_HOOKS 4

struct hook {
    scn_list_hook function;
    void *user;
    uint8_t list, category, bank;
};

/* SCENE(s, hooked) has a bit for each of these that the scene owns. */
static struct hook hooks[MAX_HOOKS];

uint8_t scn__list_mask(node_ref scene, uint8_t list) {
    if (list != SCN_LIST_MOVEMENT) return SKIP_HIDDEN | SKIP_OFF(list);
    if (!(SCENE(scene, state) & SCENE_STOPPED)) return SKIP_HIDDEN | SKIP_OFF(0) | SKIP_HELD;
    return SKIP_HIDDEN | SKIP_OFF(0) | SKIP_HELD | SKIP_STOPPABLE;
}

static uint8_t hook_bit(node_ref scene, uint8_t list, uint8_t category, struct hook **found) {
    uint8_t bit = 1;
    for (*found = hooks; *found != hooks + MAX_HOOKS; ++*found, bit <<= 1) {
        if ((SCENE(scene, hooked) & bit) && (*found)->list == list &&
            (*found)->category == category)
            return bit;
    }
    return 0;
}

/* Goes on from G.store.list_next, in a list whose category `begun` has had its chance at a hook. */
static void walk_from(uint8_t list, uint8_t begun, uint8_t last) {
    node_ref scene = G.self;
    const struct list_columns *l = &scn__nodes.lists[list];
    node_link *resume = &G.store.list_next[list][scene];
    for (node_ref n; (n = *resume) != scene && l->category[n] <= last && !IS_REMOVED(scene);) {
        struct hook *hook;
        if (NODE(n, skip) & scn__list_mask(scene, list)) {
            *resume = l->next[n];
        } else if (l->category[n] != begun) {
            begun = l->category[n];
            if (!hook_bit(scene, list, begun, &hook)) continue;
            BANK_MAP(hook->bank);
            hook->function(&G, hook->user);
            scn__list_pause(scene);
        } else {
            scn__call_switch(n);
            scn__list_call(list, n);
            *resume = l->next[n];
            scn__list_pause(scene);
        }
    }
}

static void walk_the_rest(uint8_t list, uint8_t begun) { walk_from(list, begun, SCN_MAX_CATEGORY); }

void scn__list_walk(uint8_t list, uint8_t first, uint8_t last) {
    node_ref scene = G.self;
    const struct list_columns *l = &scn__nodes.lists[list];
    node_ref n = l->next[scene];
    while (n != scene && l->category[n] < first) n = l->next[n];
    G.store.list_next[list][scene] = n;
    walk_from(list, SCN_NO_ID, last);
}

scn_result scn__list_store_hook(node_ref scene, uint8_t list, uint8_t category, scn_list_hook hook,
                                void *user) {
    struct hook *slot;
    uint8_t bit = hook_bit(scene, list, category, &slot);
    if (!hook) {
        SCENE(scene, hooked) ^= bit;
        return SCN_OK;
    }
    if (!bit) {
        uint8_t taken = 0;
        for (scn_count index = 0; index != G.height; ++index)
            taken |= SCENE(STACKED(index), hooked);
        for (bit = 1, slot = hooks; taken & bit; bit <<= 1) ++slot;
        if (slot == hooks + MAX_HOOKS) return FAIL(SCN_ERR_FULL, "");
    }
    slot->function = hook;
    slot->user = user;
    slot->list = list;
    slot->category = category;
    slot->bank = BANK_NOW;
    SCENE(scene, hooked) |= bit;
    G.store.walk_with_hooks = walk_the_rest;
    INTERRUPT_LIST();
    return SCN_OK;
}
