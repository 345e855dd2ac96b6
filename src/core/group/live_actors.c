/* The group of all live actors, which costs nothing until a scene first asks for it. */
#include "group.h"

static scn_result gather_actors(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    (void)row;
    node_ref group = AT(G.self);
    node_ref scene = SCENE_OF(group);
    G.hooks.drop_members = scn__drop_members_hook;
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {
        scn_flags flags;
        TYPE_READ(n, flags, flags);
        if ((flags & SCN_OBJ_LIVE_ACTOR) && !scn__member_add(M_ group, n)) return LAST_ERROR;
    }
    SCENE(scene, actors) = LINK(group);
    G.hooks.add_member = scn__add_member_hook;
    return SCN_OK;
}

static const scn_obj_type live_actors_type = {
    .struct_size = sizeof(scn_obj_type),
    .flags = SCN_OBJ_GROUP,
    .name = "AllLiveActorGroup",
    .init = gather_actors,
};

#if !SCN_SMALL
type_ref scn__actors_type(scn_manager *m) {
    G.store.actors_type.is.obj = live_actors_type;
    G.store.actors_type.range = TYPES_SUBSYSTEM;
    G.store.actors_type.needs_extra = 1;
    return ACTORS_TYPE;
}
#endif

scn_obj scn_group_live_actors(scn_manager *m) {
#if SCN_SMALL
    HEAD(ACTORS_TYPE) = (const struct type_head *)(const void *)&live_actors_type;
    scn__types.bank[ACTORS_TYPE] = BANK_NOW;
#else
    if (!m) return 0;
    scn__actors_type(m);
#endif
    return scn__subsystem_of(M_ ACTORS_TYPE);
}
