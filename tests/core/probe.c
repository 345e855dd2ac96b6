/* The probe types, their log, and the fixture. */
#include "probe.h"

#include <stdio.h>

scn_handle handle[128];
scn_result init_result[128];
struct heard heard;

static char log_text[LOG_SIZE];
static const char *watched;
static struct cue {
    const char *event;
    action act;
    char name;
    int repeats, ran;
} cues[32];
static size_t cue_count;
static int open_inits, open_nerves;

void watch(const char *verbs) {
    watched = verbs;
    log_text[0] = 0;
}

const char *take_log(void) {
    static char taken[sizeof log_text];
    memcpy(taken, log_text, strlen(log_text) + 1);
    log_text[0] = 0;
    return taken;
}

static int is_watched(const char *verb) {
    size_t length = strcspn(verb, "0123456789");
    for (const char *word = watched; *word; word += strspn(word, " ")) {
        if (strcspn(word, " ") == length && !strncmp(word, verb, length)) return 1;
        word += strcspn(word, " ");
    }
    return 0;
}

void note(char name, const char *verb) {
    char event[40];
    (void)snprintf(event, sizeof event, "%c.%s", name, verb);
    if (is_watched(verb)) {
        size_t used = strlen(log_text);
        assert_true(used + sizeof event < sizeof log_text);
        (void)snprintf(log_text + used, sizeof log_text - used, "%s%s", used ? " " : "", event);
    }
    for (size_t i = 0; i < cue_count; i++) {
        struct cue *cue = &cues[i];
        if (strncmp(event, cue->event, strlen(cue->event)) != 0) continue;
        if (cue->ran && !cue->repeats) continue;
        cue->ran = 1;
        cue->act(cue->name);
    }
}

void when(const char *event, action act, char name) {
    assert_true(cue_count < COUNT(cues));
    cues[cue_count++] = (struct cue){event, act, name, 0, 0};
}

void whenever(const char *event, action act, char name) {
    when(event, act, name);
    cues[cue_count - 1].repeats = 1;
}

void forget_actions(void) {
    while (cue_count)
        if (!cues[--cue_count].ran) fail_msg("%s never happened", cues[cue_count].event);
}

/* Whatever a callback does, its own handle and data must be good before and after. */
static void happen(scn_manager *manager, void *data, const char *verb) {
    scn_handle self = scn_self(m);
    char name = ((struct probe *)data)->name;
    assert_ptr_equal(manager, m);
    assert_ptr_equal(scn_data(m, self), data);
    note(name, verb);
    EQUAL(scn_self(m), self);
    assert_ptr_equal(scn_data(m, self), data);
    EQUAL(((struct probe *)data)->name, name);
}

static scn_result scene_init(scn_manager *manager, void *data) {
    struct probe *probe = data;
    const char *fixed_name = scn_type_user(m, scn_self(m));
    if (fixed_name) probe->name = *fixed_name;
    if (!probe->name) probe->name = '_';
    handle[(int)probe->name] = scn_self(m);
    happen(manager, data, "init");
    open_inits += init_result[(int)probe->name] >= 0;
    return init_result[(int)probe->name];
}

static scn_result obj_init(scn_manager *manager, void *data, const scn_row *row) {
    if (row) ((struct probe *)data)->name = *(const char *)row;
    return scene_init(manager, data);
}

static scn_result on_message(scn_manager *manager, void *data, const scn_message *message) {
    char verb[20];
    heard.sender = message->sender;
    heard.size = message->size;
    EQUAL(message->payload != NULL, message->size != 0);
    if (message->payload) memcpy(heard.payload, message->payload, message->size);
    (void)snprintf(verb, sizeof verb, "msg%u", (unsigned)message->id);
    if (message->id < SCN_MSG_RESERVED) {
        happen(manager, data, verb);
        return (scn_result)message->id;
    }
    happen(manager, data, message->id == SCN_MSG_COVERED ? "covered" : "uncovered");
    return SCN_OK;
}

#define CALLBACK(verb, change)                                                                     \
    static void on_##verb(scn_manager *manager, void *data) {                                      \
        open_inits += (change);                                                                    \
        happen(manager, data, #verb);                                                              \
    }
CALLBACK(destroy, -1)
CALLBACK(start, 0)
CALLBACK(placed, 0)
CALLBACK(update, 0)
CALLBACK(move, 0)
CALLBACK(collide, 0)
CALLBACK(anim, 0)
CALLBACK(view, 0)
CALLBACK(draw, 0)
CALLBACK(over, 0)

static void nerve_event(scn_manager *manager, void *data, const char *verb, int change) {
    char text[32];
    unsigned nerve = scn_nerve_current(m, scn_self(m));
    if (change)
        (void)snprintf(text, sizeof text, "%s%u", verb, nerve);
    else
        (void)snprintf(text, sizeof text, "%s%u:%u", verb, nerve, scn_nerve_step(m, scn_self(m)));
    open_nerves += change;
    happen(manager, data, text);
}
static void on_enter(scn_manager *manager, void *data) { nerve_event(manager, data, "enter", 1); }
static void on_exec(scn_manager *manager, void *data) { nerve_event(manager, data, "exec", 0); }
static void on_leave(scn_manager *manager, void *data) { nerve_event(manager, data, "exit", -1); }

static const scn_nerve nerves[NERVE_COUNT] = {{"Wait", on_enter, on_exec, on_leave, TEXT("w")},
                                              {"Run", on_enter, on_exec, on_leave, TEXT("r")},
                                              {NULL, on_enter, on_exec, on_leave, NULL}};

#define SCENE_TYPE(...)                                                                            \
    {                                                                                              \
        .struct_size = sizeof(scn_scene_type), .data_size = sizeof(struct probe),                  \
        .init = scene_init, .start = on_start, .destroy = on_destroy, .on_message = on_message,    \
        .update = on_update, .collide = on_collide, .calc_anim = on_anim, .draw = on_draw,         \
        .draw_over = on_over, __VA_ARGS__                                                          \
    }
#define OBJ_TYPE(place, ...)                                                                       \
    {                                                                                              \
        .struct_size = sizeof(scn_obj_type), .data_size = sizeof(struct probe), .init = obj_init,  \
        .init_after_placement = on_placed, .destroy = on_destroy, .on_message = on_message,        \
        .movement = on_move, .calc_anim = on_anim, .calc_view_and_entry = on_view,                 \
        .draw = on_draw, .category = {place, place, place, place}, __VA_ARGS__                     \
    }

const scn_scene_type probe_scene = SCENE_TYPE(.name = NULL);
const scn_obj_type probe_obj = OBJ_TYPE(1, .name = NULL);

void register_probes(void) {
    static const scn_scene_type scenes[] = {
        SCENE_TYPE(.name = "Plain"),
        SCENE_TYPE(.nerves = nerves, .nerve_count = NERVE_COUNT),
        SCENE_TYPE(.name = "Overlay", .flags = SCN_SCENE_UPDATE_BELOW | SCN_SCENE_DRAW_BELOW),
        SCENE_TYPE(.name = "Pause", .flags = SCN_SCENE_DRAW_BELOW),
        SCENE_TYPE(.name = "Manual", .manual_lists = (1 << SCN_LIST_COUNT) - 1),
    };
    static const scn_obj_type objects[] = {
        OBJ_TYPE(1, .name = "Plain", .tags = 1),
        OBJ_TYPE(5, .name = "Late", .tags = 2),
        OBJ_TYPE(1, .nerves = nerves, .nerve_count = NERVE_COUNT),
        OBJ_TYPE(1, .nerves = nerves, .nerve_count = NERVE_COUNT, .flags = SCN_OBJ_SUB_STATE),
        OBJ_TYPE(1, .name = "Actor", .flags = SCN_OBJ_LIVE_ACTOR),
        OBJ_TYPE(1, .name = "Exempt", .flags = SCN_OBJ_STOP_EXEMPT),
        OBJ_TYPE(1, .name = "Group", .flags = SCN_OBJ_GROUP),
    };
    static const scn_obj_type subsystems[] = {
        OBJ_TYPE(1, .user = TEXT("S")),
        OBJ_TYPE(1, .user = TEXT("T")),
        OBJ_TYPE(1, .user = TEXT("U"), .flags = SCN_OBJ_GROUP),
    };
    for (size_t i = 0; i < COUNT(scenes); i++) OK(scn_scene_register(m, (scn_id)i, &scenes[i]));
    for (size_t i = 0; i < COUNT(objects); i++) OK(scn_obj_register(m, (scn_id)i, &objects[i]));
    for (size_t i = 0; i < COUNT(subsystems); i++)
        OK(scn_subsystem_register(m, (scn_id)i, &subsystems[i]));
}

void close_manager(void) {
    if (m) OK(scn_manager_destroy(m));
    m = NULL;
    EQUAL(open_inits, 0);
    EQUAL(open_nerves, 0);
    EQUAL(heap.bytes, 0);
}

void reopen(const scn_config *config) {
    close_manager();
    m = scn_manager_create(config);
    assert_non_null(m);
    register_probes();
}

int set_up(void **state) {
    scn_config config = counted_config();
    (void)state;
    m = NULL;
    open_inits = open_nerves = 0;
    cue_count = 0;
    memset(&heap, 0, sizeof heap);
    memset(handle, 0, sizeof handle);
    memset(init_result, 0, sizeof init_result);
    watch("init destroy");
    reopen(&config);
    return 0;
}

int tear_down(void **state) {
    (void)state;
    watch("");
    close_manager();
    forget_actions();
    return 0;
}
