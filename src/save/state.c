/* The order of a save's parts, and the manager's own fields. */
#include "save.h"

static void save_input(SAVING) {
    for (unsigned port = 0; port != SCN_MAX_PORTS; ++port) {
        FIELD(G.pads[port].connected, UINT16_MAX);
        FIELD(G.pads[port].buttons, UINT16_MAX);
        FIELD(G.previous_buttons[port], UINT16_MAX);
        for (unsigned axis = 0; axis != SCN_AXIS_COUNT; ++axis)
            G.pads[port].axes[axis] = (int16_t)scn__save_signed(s, G.pads[port].axes[axis], 32768);
    }
}

static void save_manager(SAVING) {
    FIELD(G.frame, UINT32_MAX);
    save_input(SV);
    FIELD(G.leaving, 1);
    FIELD(G.replace, G.leaving);
    G.overfed = NUMBER(G.overfed && G.overfed_frame == G.frame, 1);
    G.overfed_frame = G.frame;
}

/* A failure between frames, which the next one will return. Its message is no part of the game. */
static void save_frame_error(SAVING) {
    static const char message[] = "the game failed before it was saved";
    G.frame_error = (scn_result) - (int)NUMBER((uint8_t)-G.frame_error, 128);
    if (s->loading) scn__bytes_copy(G.store.frame_message, message, sizeof message);
}

static void save_selection(SAVING) {
    node_ref scene = scn__save_node(s, FOLLOW(G.selected), KIND_SCENE);
    if (s->loading)
        G.selected = scene && REQUIRE(SCENE(scene, state) & SCENE_STACKED) ? LINK(scene) : 0;
}

void scn__save_state(SAVING) {
    node_ref scene;
    scn__types_visit(m, scn__save_forget_type);
    scn__save_forget_type(m, ACTORS_TYPE);
    save_manager(SV);
    scn__save_pages(SV);
    scn__save_scenes(SV);
    EACH_STACKED(scene) {
        scn__save_lists(SV, scene);
        scn__save_subsystems(SV, scene);
        scn__save_groups(SV, scene);
        scn__save_scenery(SV, scene);
        scn__save_bodies(SV, scene);
    }
    scn__save_contacts(SV);
    scn__save_overrides(SV);
    scn__save_fade(SV);
    scn__save_events(SV);
    scn__save_removals(SV);
    EACH_STACKED(scene) scn__save_parents(SV, scene);
    scn__save_free_nodes(SV);

    scn__save_records(SV);
    EACH_STACKED(scene) {
        scn__save_given_again(SV, scene);
        scn__save_decor(SV, scene);
    }
    scn__save_text(SV);
    save_selection(SV);
    save_frame_error(SV);
    scn__save_host_record(SV);
}
