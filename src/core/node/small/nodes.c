/* The table of nodes. Free slots wait in a queue, so a handle repeats as late as it can. */
#include "../node.h"

void *scn__node_data(node_ref n) {
    if (n >= FIRST_OBJECT) return &scn__object_data[(uint8_t)(n - FIRST_OBJECT)];
    return &scn__scene_data[(uint8_t)(n - 1)];
}

scn_handle scn__node_handle(node_ref n) { return (scn_handle)(NODE(n, generation) << 8 | n); }

node_ref scn__node_lookup(scn_handle handle) {
    node_ref n = (node_ref)handle;
    if (n >= NODE_COUNT || NODE(n, generation) != (uint8_t)(handle >> 8)) return 0;
    return (NODE(n, flags) & NODE_USED) ? n : 0;
}

static node_ref claim_node(uint8_t queue) {
    node_ref n = scn__queue_pop(queue);
    if (n) {
        NODE(n, flags) = NODE_USED;
    } else {
        FAIL(SCN_ERR_FULL, "");
    }
    return n;
}

node_ref scn__node_create(type_ref type, node_ref scene, const void *initial, scn_size size) {
    BANK_SAVE;
    BANK_MAP_TYPE(type);
    scn_size data_size = HEAD(type)->data_size;
    BANK_RESTORE;
    if (size && !initial) return !FAIL(SCN_ERR_INVALID, "");
    if (size > data_size) return !FAIL(SCN_ERR_TOO_BIG, "");
    node_ref n = claim_node(scene ? QUEUE_FREE(KIND_OBJECT) : QUEUE_FREE(KIND_SCENE));
    if (!n) return 0;
    NODE(n, type) = type;
    NODE(n, bank) = scn__types.bank[type];
    NODE(n, scene) = scene;
#if SCN_WITH_NERVES
    NODE(n, nerve) = NODE(n, next_nerve) = NODE(n, nerve_state) = 0;
    NODE(n, nerve_step) = 0;
#endif
#if SCN_WITH_NAMES
    NODE(n, name) = NULL;
#endif
    uint8_t *data = DATA(n);
    scn__bytes_copy(data, initial, size);
    scn__bytes_zero(data + size, data_size - size);
    return n;
}

#if SCN_WITH_MESSAGES
node_ref scn__event_create(scn_size payload_size) { return claim_node(QUEUE_FREE(KIND_EVENT)); }
#endif

void scn__node_release(node_ref n) {
    NODE(n, flags) = 0;
    ++NODE(n, generation);
    scn__queue_push(QUEUE_FREE(KIND(n)), n);
}
