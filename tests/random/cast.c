/* Scene and object types, which each seed makes differently, and their callbacks. */
#include "game.h"

#define INITIAL_BYTE 0x5A
#define SOMETIMES(callback) (ONE_IN(4) ? NULL : (callback))

/* The stage fixture places most of these. The last two clash. */
const char *const type_names[TYPE_COUNT] = {"Coin", "Walker",     "Player", "Lamp", "Slab", "Bell",
                                            "Lift", "TriggerBox", "FogBox", "Gate", "Bat",  "bat"};
scn_scene_type scene_types[TYPE_COUNT];
scn_obj_type obj_types[TYPE_COUNT];
static bool is_packed[TYPE_COUNT];
uint8_t initial_bytes[5000], payload_bytes[SCN_MAX_PAYLOAD + 1];

#define CALLBACK(name, kind)                                                                       \
    static void name(scn_manager *manager, void *data) {                                           \
        (void)manager;                                                                             \
        life_of_self(data);                                                                        \
        act(kind, #name);                                                                          \
        life_of_self(data);                                                                        \
    }
CALLBACK(placed, PLACED)
CALLBACK(start, SCRIPT)
CALLBACK(update, SCRIPT)
CALLBACK(collide, SCRIPT)
CALLBACK(movement, LIST)
CALLBACK(calc_anim, LIST)
CALLBACK(calc_view, LIST)
CALLBACK(execute, NERVE)

static void draw(scn_manager *manager, void *data) {
    (void)manager;
    life_of_self(data);
    act(LIST, "draw");
    step.depth++;
    if (!step.calm) make_named_call("scn_sprite_draw");
    step.depth--;
}

static void check_run(const uint8_t *first, scn_count count) {
    for (scn_count i = 0; i != count; i++) {
        const struct life *life = life_of(scn_packed_handle(m, i), first);
        CHECK(life->scene == scn_self(m), "a run is not code of its elements' scene");
        fold(life->handle);
        first += life->size;
    }
}

static void run(scn_manager *manager, void *first, scn_count count) {
    for (scn_count i = 0; i != count; i++) {
        const scn_obj obj = keep(OBJECT, scn_packed_handle(manager, i));
        CHECK(scn_alive(m, obj) && !scn_obj_killed(m, obj), "a run began with a hidden element");
    }
    check_run(first, count);
    act(LIST, "run");
    check_run(first, count);
}

static void enter(scn_manager *manager, void *data) {
    struct life *life = life_of_self(data);
    (void)manager;
    CHECK(!life->in_nerve, "a nerve was entered before the last had its exit");
    life->in_nerve = true;
    act(NERVE, "enter");
}

static void leave(scn_manager *manager, void *data) {
    struct life *life = life_of_self(data);
    (void)manager;
    CHECK(life->in_nerve, "a nerve had an exit with no enter");
    life->in_nerve = false;
    act(NERVE, "exit");
}

/* Left to chance, there would be too few objects, bodies and sprites for much to happen. */
static void furnish(uint64_t roll, bool is_scene) {
    step.depth++;
    if (is_scene) {
        if (ONE_IN(2)) make_named_call("scn_map_set");
        for (uint32_t left = BELOW(8); left && step.fuel; left--) make_named_call("scn_obj_spawn");
    } else if (ONE_IN(2) && scn_body_set(m, scn_self(m), 12, 12, 1, 3) == SCN_OK) {
        keep(BODY, scn_self(m));
        make_named_call("scn_sprite_set");
    }
    step.depth--;
}

static scn_result init(void *data, scn_size size, bool is_scene) {
    const uint64_t roll = next_roll();
    const uint8_t *bytes = data;
    scn_size at = 0;
    while (at != size && bytes[at] == INITIAL_BYTE) at++;
    while (at != size && !bytes[at]) at++;
    CHECK(at == size, "new data is not the initial bytes and then zeros");
    life_begin(data, is_scene);
    if (!step.calm) furnish(DIE, is_scene);
    act(INIT, "init");
    const bool fails = !step.calm && session.failing_inits && ONE_IN(session.failing_inits);
    return life_started(fails ? SCN_ERR_HOST : SCN_OK);
}

static scn_result scene_init(scn_manager *manager, void *data) {
    const scn_scene_type *type = scn_type_user(manager, keep(SCENE, scn_self(manager)));
    return init(data, type->data_size, true);
}

static scn_result obj_init(scn_manager *manager, void *data, const scn_row *row) {
    const scn_obj_type *type = scn_type_user(manager, keep(OBJECT, scn_self(manager)));
    if (type->flags & SCN_OBJ_GROUP) keep(GROUP, scn_self(manager));
    if (type->flags & SCN_OBJ_SUB_STATE) keep(SUB_STATE, scn_self(manager));
    if (row) keep_row(row);
    return init(data, type->data_size, false);
}

static void destroy(scn_manager *manager, void *data) {
    (void)manager;
    act(DESTROY, "destroy");
    life_end(data);
}

static scn_result on_message(scn_manager *manager, void *data, const scn_message *message) {
    (void)manager;
    life_of_self(data);
    fold(message->id + message->sender + message->size);
    act(HEARD, "on_message");
    CHECK(!message->size || !memcmp(message->payload, payload_bytes, message->size),
          "a payload changed");
    return (scn_result)(message->id & 7);
}

static void on_contact(scn_manager *manager, void *data, scn_obj other, uint8_t phase) {
    CHECK(scn_scene_of(manager, other), "the other object of a contact is gone");
    tell("(phase %d with #%llx)", phase, (unsigned long long)other);
    note_contact(life_of_self(data), keep(OBJECT, other), phase);
    fold(other + phase);
    act(CONTACT, "on_contact");
}

static const scn_nerve nerves[] = {{"First", enter, execute, leave, NULL},
                                   {NULL, NULL, NULL, NULL, NULL},
                                   {"Third", enter, NULL, leave, &game}};

static scn_size data_size(uint64_t roll) {
    return ONE_IN(8) ? 0 : !SCN_SMALL && ONE_IN(6) ? BELOW(3000) : 1 + BELOW(16);
}

static scn_scene_type scene_type(uint64_t roll, size_t id) {
    return (scn_scene_type){.struct_size = sizeof(scn_scene_type),
                            .data_size = data_size(DIE),
                            .flags = BELOW(4),
                            .nerve_count = ONE_IN(2) ? COUNT(nerves) : 0,
                            .name = type_names[id],
                            .user = &scene_types[id],
                            .nerves = nerves,
                            .init = scene_init,
                            .destroy = destroy,
                            .on_message = SOMETIMES(on_message),
                            .manual_lists = ONE_IN(6) ? BELOW(16) : 0,
                            .start = SOMETIMES(start),
                            .update = SOMETIMES(update),
                            .collide = SOMETIMES(collide),
                            .calc_anim = SOMETIMES(calc_anim),
                            .draw = SOMETIMES(draw),
                            .draw_over = SOMETIMES(draw)};
}

static scn_obj_type obj_type(uint64_t roll, size_t id) {
    return (scn_obj_type){.struct_size = sizeof(scn_obj_type),
                          .data_size = data_size(DIE),
                          .flags = ONE_IN(3) ? 0 : BELOW(16),
                          .nerve_count = ONE_IN(2) ? COUNT(nerves) : 0,
                          .name = type_names[id],
                          .user = &obj_types[id],
                          .nerves = nerves,
                          .init = obj_init,
                          .destroy = destroy,
                          .on_message = SOMETIMES(on_message),
                          .tags = BELOW(8),
                          .category = {BELOW(3), BELOW(3), BELOW(3), BELOW(3)},
                          .init_after_placement = SOMETIMES(placed),
                          .movement = SOMETIMES(movement),
                          .draw = SOMETIMES(draw),
                          .calc_anim = ONE_IN(2) ? calc_anim : NULL,
                          .calc_view_and_entry = ONE_IN(2) ? calc_view : NULL,
                          .on_contact = SOMETIMES(on_contact)};
}

static void pack(uint64_t roll, scn_obj_type *type) {
    is_packed[type - obj_types] = true;
    const bool all = ONE_IN(2); /* Then its nodes are narrow. */
    if (all) type->flags |= SCN_OBJ_SUB_STATE;
    if (all || (!type->nerve_count && ONE_IN(2)))
        type->movement = NULL, type->packed_movement = run;
    if (all || ONE_IN(2)) type->draw = NULL, type->packed_draw = run;
    if (all || ONE_IN(4)) type->calc_anim = NULL, type->packed_calc_anim = SOMETIMES(run);
    if (all) type->calc_view_and_entry = NULL, type->packed_calc_view_and_entry = SOMETIMES(run);
}

void make_cast(void) {
    memset(initial_bytes, INITIAL_BYTE, sizeof initial_bytes);
    for (size_t i = 0; i != sizeof payload_bytes; i++) payload_bytes[i] = (uint8_t)mix(i);
    for (size_t id = 0; id != TYPE_COUNT; id++) {
        scene_types[id] = scene_type(next_roll(), id);
        obj_types[id] = obj_type(next_roll(), id);
#if !SCN_SMALL
        scene_types[id].load = obj_types[id].load = save_data;
        if (next_roll() % 2) {
            scene_types[id].save = obj_types[id].save = save_data;
        } else {
            scene_types[id].flags |= SCN_SCENE_PLAIN_DATA;
            obj_types[id].flags |= SCN_OBJ_PLAIN_DATA;
        }
#endif
    }
    for (size_t id = 4; id != TYPE_COUNT - 3; id++)
        if (next_roll() % 2) pack(next_roll(), &obj_types[id]);
    register_cast();
}

/* Random calls register the rest. In a small block, even these may fail. */
void register_cast(void) {
    for (scn_id id = 0; id != TYPE_COUNT - 3; id++) {
        scn_scene_register(m, id, &scene_types[id]);
        if (is_packed[id]) {
            scn_obj_register_packed(m, id, &obj_types[id], 0);
        } else {
            scn_obj_register(m, id, &obj_types[id]);
        }
        if (id < 4) scn_subsystem_register(m, id, &obj_types[id]);
    }
}
