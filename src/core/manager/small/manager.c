/* Starting the static manager afresh. */
#include "../manager.h"

/* A scene heads each of its lists' rings, and its skip bits end their loops. */
static void open_node(node_ref n) {
    if (IS_SCENE(n)) {
        NODE(n, skip) = 0xFF;
        for (struct list_columns *l = scn__nodes.lists; l != scn__nodes.lists + LIST_COUNT; ++l) {
            l->next[n] = n;
            l->prev[n] = n;
        }
    }
    scn__node_release(n);
}

static scn_result check_config(const scn_config *config) {
    if (G.store.open) return SCN_ERR_FULL;
    if (!config) return SCN_OK;
    if (!ACCEPT_STRUCT(scn_config, config)) return LAST_ERROR;
    return config->max_depth > MAX_DEPTH ? SCN_ERR_TOO_BIG : SCN_OK;
}

static void report_failure(const scn_config *config, scn_result result) {
    if (WANTS_FAILURE(config)) *config->failure = result;
}

static void apply_config(const scn_config *config) {
    if (config->max_depth) G.max_depth = config->max_depth;
    if (config->rate) G.rate = config->rate;
    if (config->max_steps) G.max_steps = config->max_steps;
    G.user = config->user;
}

scn_manager *scn_manager_create(const scn_config *config) {
    scn_result result = check_config(config);
    if (result) {
        report_failure(config, result);
        return NULL;
    }
    scn__bytes_zero(&scn__state, sizeof scn__state);
    scn__bytes_zero(&scn__nodes, sizeof scn__nodes);
    scn__bytes_zero(&scn__types, sizeof scn__types);
    G.max_depth = MAX_DEPTH;
    G.rate = 60;
    G.max_steps = 4;
    if (config) apply_config(config);
    G.store.open = 1;
    G.hooks.settle = scn__settle;
    for (node_ref n = 1; n != NODE_COUNT; ++n) open_node(n);
#if SCN_WITH_MESSAGES
    NODE(RING_POSTS, prev) = NODE(RING_POSTS, next) = RING_POSTS;
    NODE(RING_TIMERS, prev) = NODE(RING_TIMERS, next) = RING_TIMERS;
#endif
    return &scn__state;
}
