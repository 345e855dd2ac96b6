/* Replacing and unregistering a type, between frames. */
#include "../manager.h"

static type_ref find_idle_type(scn_manager *m, uint8_t range, scn_id id) {
    return scn__frame_gate(m) ? NULL : scn__type_find(m, range, id);
}

static scn_bool has_other_lists(const struct type *old, const struct type *new_type) {
    if (old->range == TYPES_SCENE)
        return SCENE_FIELD(old, manual_lists) != SCENE_FIELD(new_type, manual_lists);
    for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list) {
        if (!old->runs[list] != !new_type->runs[list] ||
            OBJ_FIELD(old, category)[list] != OBJ_FIELD(new_type, category)[list])
            return 1;
    }
    return old->lists != new_type->lists;
}

/* Of those that the type's objects were made by; or NULL. */
static const char *changed_property(const struct type *old, const struct type *new_type) {
    if (HEAD(old)->data_size != HEAD(new_type)->data_size) return "data size";
    if (HEAD(old)->flags != HEAD(new_type)->flags) return "flags";
    if (HEAD(old)->nerve_count != HEAD(new_type)->nerve_count) return "nerve count";
    if (old->range != TYPES_SCENE && OBJ_FIELD(old, tags) != OBJ_FIELD(new_type, tags))
        return "tags";
    return has_other_lists(old, new_type) ? "lists" : NULL;
}

static scn_result replace_type(scn_manager *m, uint8_t range, scn_id id, const void *type) {
    type_ref old = find_idle_type(m, range, id);
    if (!old) return LAST_ERROR;
    struct type copy = *old;
    if (scn__type_read(m, &copy, type)) return LAST_ERROR;
    const char *property = changed_property(old, &copy);
    if (property)
        return FAIL(
            SCN_ERR_INVALID,
            "\"%s\" cannot change its %s in place: save the game, and load it into a new manager",
            scn__name_return(HEAD(&copy)->name), property);
    if (copy.name_hash != old->name_hash) scn__indexes_close(m);
    scn__type_withdraw(m, old);
    *old = copy;
    scn__type_install(m, old);
    ++G.store.code_changes;
    return SCN_OK;
}

static scn_result unregister_type(scn_manager *m, uint8_t range, scn_id id) {
    type_ref type = find_idle_type(m, range, id);
    if (!type) return LAST_ERROR;
    if (type->node_count || (type->colonies && !G.hooks.colonies->retire(m, type)))
        return FAIL(SCN_ERR_BUSY, "the type \"%s\" still has an object or a scene",
                    scn__name_return(HEAD(type)->name));
    scn__type_withdraw(m, type);
    *type = (struct type){.callbacks = type->callbacks, .next_by_id = G.store.spare_types};
    G.store.spare_types = type;
    ++G.store.code_changes;
    return SCN_OK;
}

scn_result scn_obj_replace_type(scn_manager *m, scn_id id, const scn_obj_type *type) {
    return replace_type(m, TYPES_OBJECT, id, type);
}

scn_result scn_obj_unregister(scn_manager *m, scn_id id) {
    return unregister_type(m, TYPES_OBJECT, id);
}

scn_result scn_subsystem_replace_type(scn_manager *m, scn_id id, const scn_obj_type *type) {
    return replace_type(m, TYPES_SUBSYSTEM, id, type);
}

scn_result scn_subsystem_unregister(scn_manager *m, scn_id id) {
    return unregister_type(m, TYPES_SUBSYSTEM, id);
}

scn_result scn_scene_replace_type(scn_manager *m, scn_id id, const scn_scene_type *type) {
    return replace_type(m, TYPES_SCENE, id, type);
}

scn_result scn_scene_unregister(scn_manager *m, scn_id id) {
    return unregister_type(m, TYPES_SCENE, id);
}
