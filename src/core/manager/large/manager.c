/* Making and freeing a manager. Its call frames and its stack lie just behind it. */
#include "../manager.h"
#include "../../../struct_read.h"

static size_t manager_bytes(scn_count max_depth, scn_count max_scenes) {
    return sizeof(scn_manager) + (max_depth + SPARE_CALLS) * sizeof(struct call) +
           max_scenes * sizeof(node_link);
}

static scn_bool settle_limit(scn_count *value, scn_count usual, scn_count most) {
    if (!*value) *value = usual;
    return *value <= most;
}

static scn_result settle_config(scn_config *config) {
    if (!config->allocate != !config->release || !config->block != !config->block_size ||
        (config->block && config->allocate))
        return SCN_ERR_INVALID;
    scn_bool fits = settle_limit(&config->max_objects, 1 << 22, 1 << 23) &&
                    settle_limit(&config->max_scenes, 64, 1 << 16) &&
                    settle_limit(&config->max_queued, 1 << 20, 1 << 22) &&
                    settle_limit(&config->max_depth, 64, 4096) &&
                    settle_limit(&config->rate, 60, 1000) &&
                    settle_limit(&config->max_steps, 4, 1000);
    return fits ? SCN_OK : SCN_ERR_TOO_BIG;
}

static scn_manager *open_manager(const scn_config *config) {
    scn_manager *m = scn__heap_open(config, manager_bytes(config->max_depth, config->max_scenes));
    if (!m) return NULL;
    G.store.calls = (struct call *)(m + 1);
    G.store.stack = (node_link *)(G.store.calls + config->max_depth + SPARE_CALLS);
    G.store.limits[KIND_OBJECT] = config->max_objects;
    G.store.limits[KIND_SCENE] = config->max_scenes;
    G.store.limits[KIND_EVENT] = config->max_queued;
    G.store.limits[KIND_RESOURCE] = UINT32_MAX;
    G.max_depth = config->max_depth;
    G.rate = (uint16_t)config->rate;
    G.max_steps = (uint16_t)config->max_steps;
    G.user = config->user;
    G.hooks.settle = scn__settle;
    if (scn__pages_add_free(m)) return m;
    scn__manager_free(m);
    return NULL;
}

scn_manager *scn_manager_create(const scn_config *config) {
    scn_config copy = {0};
    scn_result result = config ? COPY_STRUCT(scn_config, &copy, config) : SCN_OK;
    if (!result) result = settle_config(&copy);
    scn_manager *m = result ? NULL : open_manager(&copy);
    if (!m && WANTS_FAILURE(config)) *config->failure = result ? result : SCN_ERR_MEMORY;
    return m;
}

void scn__manager_free(scn_manager *m) {
    scn__nodes_release_all(m);
    scn__pages_close(m);
    scn__types_close(m);
    scn__pool_close(m, &G.store.pool);
    scn__heap_give(m, m, manager_bytes(G.max_depth, G.store.limits[KIND_SCENE]));
}
