#include "subsystems/switches.h"

struct listener {
    struct listener *next;
    scn_obj obj;
    scn_id id;
    bool heard;
};

struct switch_container {
    bool on[MAX_SWITCHES];
    struct listener *listeners;
};

static void movement(scn_manager *m, void *data) {
    const struct switch_container *container = data;
    for (struct listener *at = container->listeners; at; at = at->next) {
        if (at->heard == container->on[at->id] || !scn_alive(m, at->obj)) continue;
        at->heard = !at->heard;
        scn_send(m, at->obj, at->heard ? MSG_SWITCH_ON : MSG_SWITCH_OFF, &at->id, sizeof at->id);
    }
}

const scn_obj_type switch_container_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "StageSwitchContainer",
    .data_size = sizeof(struct switch_container),
    .category = {[SCN_LIST_MOVEMENT] = MOVE_SWITCHES},
    .movement = movement,
};

void switch_set(scn_manager *m, scn_id id, bool on) {
    struct switch_container *container = subsystem_data(m, SUB_SWITCHES);
    if (container && id < MAX_SWITCHES) container->on[id] = on;
}

bool switch_is_on(scn_manager *m, scn_id id) {
    const struct switch_container *container = subsystem_data(m, SUB_SWITCHES);
    return container && id < MAX_SWITCHES && container->on[id];
}

scn_result switch_listen(scn_manager *m, scn_obj listener, scn_id id) {
    if (id == SCN_NO_ID) return SCN_OK;
    if (id >= MAX_SWITCHES) return scn_fail(m, SCN_ERR_TOO_BIG, "a switch is past MAX_SWITCHES");
    struct switch_container *container = subsystem_data(m, SUB_SWITCHES);
    struct listener *entry = container ? scn_scene_alloc(m, sizeof *entry) : NULL;
    if (!entry) return scn_last_error(m);
    *entry = (struct listener){container->listeners, listener, id, false};
    container->listeners = entry;
    return SCN_OK;
}
