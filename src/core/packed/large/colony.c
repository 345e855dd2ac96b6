/* The memory of a colony. It grows by stands, which never move, and goes with its scene. */
#include "../packed.h"

/* Past this, a stand has fewer slots than its page, so that a first object never costs much. */
#define STAND_DATA 0x40000

uint32_t scn__shelf_slots(type_ref type) {
    scn_size size = HEAD(type)->data_size;
    return size <= STAND_DATA / PAGE_NODES ? PAGE_NODES : size < STAND_DATA ? STAND_DATA / size : 1;
}

static size_t stand_header(uint32_t shelves) {
    return ALIGNED(sizeof(struct stand) + shelves * sizeof(struct shelf));
}

static size_t stand_bytes(type_ref type, uint32_t shelves) {
    return stand_header(shelves) + (size_t)shelves * scn__shelf_slots(type) * HEAD(type)->data_size;
}

/* Long stands make long runs, but their unused end counts against every object. So a stand
 * adds up to half to a small colony, and up to a sixteenth to a large one. */
static uint32_t next_stand_shelves(const struct colony *colony, type_ref type) {
    uint32_t shelves = 1;
    while (colony && shelves < MOST_CLAIMED_PAGES &&
           (shelves < 16 ? 4 : 32) * shelves <= colony->shelf_count &&
           HEAD(type)->data_size <= STAND_DATA / (2 * shelves * PAGE_NODES))
        shelves *= 2;
    return shelves;
}

static void join_category(scn_manager *m, struct colony *colony, uint8_t list) {
    scn_id category = OBJ_FIELD(colony->type, category)[list];
    struct colony **at = &SCENE(AT(colony->scene), lists)[list].categories[category].colonies;
    while (*at && (*at)->type->id < colony->type->id) at = &(*at)->next_in_list[list];
    colony->next_in_list[list] = *at;
    *at = colony;
}

struct colony *scn__colony_open(scn_manager *m, type_ref type, node_ref scene) {
    for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list) {
        if (type->runs[list] &&
            !scn__list_open(m, scene, list, (uint8_t)OBJ_FIELD(type, category)[list]))
            return NULL;
    }
    struct colony *colony = scn__heap_take(m, sizeof *colony);
    if (!colony) return NULL;
    *colony = (struct colony){.type = type, .scene = scene->index, .end = &colony->stands};
    colony->next_of_type = type->colonies;
    colony->next_of_scene = SCENE(scene, colonies);
    type->colonies = SCENE(scene, colonies) = colony;
    for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list) {
        if (type->runs[list]) join_category(m, colony, list);
    }
    return colony;
}

scn_bool scn__stand_add(scn_manager *m, struct colony *colony, uint32_t shelves) {
    type_ref type = colony->type;
    uint32_t slots = scn__shelf_slots(type);
    struct stand *stand = scn__heap_take(m, stand_bytes(type, shelves));
    node_link first = stand ? scn__pages_claim(m, shelves, type->lists != 0) : 0;
    if (!first) {
        scn__heap_give(m, stand, stand_bytes(type, shelves));
        return 0;
    }
    char *data = (char *)stand + stand_header(shelves);
    POISON(data, stand_bytes(type, shelves) - stand_header(shelves));
    stand->next = NULL;
    stand->shelf_count = shelves;
    *colony->end = stand;
    colony->end = &stand->next;
    colony->shelf_count += shelves;
    while (shelves--) {
        struct shelf *shelf = &stand->shelves[shelves];
        *shelf = (struct shelf){.colony = colony, .first = first + shelves * PAGE_NODES};
        shelf->data = data + (size_t)shelves * PAGE_NODES * HEAD(type)->data_size;
        shelf->free = ~PAGE_OF(shelf->first)->worn & UINT64_MAX >> (PAGE_NODES - slots);
        SHELF_OF(shelf->first) = shelf;
        if (!shelf->free) continue;
        shelf->next_open = colony->open;
        colony->open = shelf;
    }
    return 1;
}

struct colony *scn__colony_grow(scn_manager *m, type_ref type, node_ref scene) {
    struct colony *colony = colony_of(type, scene);
    if (!colony && !(colony = scn__colony_open(m, type, scene))) return NULL;
    while (!colony->open) {
        if (!scn__stand_add(m, colony, next_stand_shelves(colony, type))) return NULL;
    }
    return colony;
}

static void close_colony(scn_manager *m, struct colony *colony) {
    struct colony **at = &SCENE(AT(colony->scene), colonies);
    while (*at != colony) at = &(*at)->next_of_scene;
    *at = colony->next_of_scene;
    for (at = &colony->type->colonies; *at != colony;) at = &(*at)->next_of_type;
    *at = colony->next_of_type;
    for (struct stand *stand; (stand = colony->stands) != NULL;) {
        colony->stands = stand->next;
        size_t bytes = stand_bytes(colony->type, stand->shelf_count);
        scn__pages_return(m, stand->shelves[0].first, stand->shelf_count);
        UNPOISON(stand, bytes);
        scn__heap_give(m, stand, bytes);
    }
    scn__heap_give(m, colony, sizeof *colony);
}

void scn__colonies_close(scn_manager *m, node_ref scene) {
    while (SCENE(scene, colonies)) close_colony(m, SCENE(scene, colonies));
}

static scn_bool is_inhabited(scn_manager *m, const struct colony *colony) {
    for (const struct stand *stand = colony->stands; stand; stand = stand->next) {
        for (uint32_t slot = 0; slot != stand->shelf_count * PAGE_NODES; ++slot)
            if (AT(stand->shelves[0].first + slot)->flags & NODE_USED) return 1;
    }
    return 0;
}

static void leave_category(scn_manager *m, const struct colony *colony, uint8_t list) {
    scn_id category = OBJ_FIELD(colony->type, category)[list];
    struct colony **at = &SCENE(AT(colony->scene), lists)[list].categories[category].colonies;
    while (*at != colony) at = &(*at)->next_in_list[list];
    *at = colony->next_in_list[list];
}

scn_bool scn__colonies_retire(scn_manager *m, type_ref type) {
    for (const struct colony *colony = type->colonies; colony; colony = colony->next_of_type)
        if (is_inhabited(m, colony)) return 0;
    while (type->colonies) {
        for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list)
            if (type->runs[list]) leave_category(m, type->colonies, list);
        close_colony(m, type->colonies);
    }
    return 1;
}
