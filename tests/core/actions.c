/* Short ways to act on probes, by name. */
#include "probe.h"

#define OF(name) handle[(int)(name)]

scn_scene create(scn_id type, char name) { return OF(name) = scn_scene_create(m, type, &name, 1); }
scn_obj spawn_as(scn_id type, char name) { return scn_obj_spawn(m, type, &name, 1); }

struct probe *probe_of(char name) {
    struct probe *probe = scn_data(m, OF(name));
    assert_non_null(probe);
    return probe;
}

void begin(const char *objects) {
    set_now('A');
    while (*objects) spawn(*objects++);
    take_log();
}

void frames(int count) {
    while (count--) OK(scn_update(m));
}

void frame_and_draw(void) {
    OK(scn_update(m));
    OK(scn_draw(m));
}

const char *names_of(const scn_handle *handles, scn_count count) {
    static char names[256];
    for (scn_count i = 0; i < count; i++) {
        const struct probe *probe = scn_data(m, handles[i]);
        assert_non_null(probe);
        names[i] = probe->name;
    }
    names[count] = 0;
    return names;
}

const char *stack_names(void) {
    scn_scene scenes[64];
    for (scn_count i = 0; i < scn_scene_count(m); i++) scenes[i] = scn_scene_at(m, i);
    return names_of(scenes, scn_scene_count(m));
}

const char *object_names(void) {
    scn_obj found[255];
    return names_of(found, scn_obj_find_by_name(m, NULL, found, COUNT(found)));
}

static void deferred(scn_manager *manager, void *user, scn_bool dropped) {
    assert_ptr_equal(manager, m);
    note((char)((scn_handle *)user - handle), dropped ? "dropped" : "call");
}

void spawn(char name) { assert_true(spawn_as(OBJ_PLAIN, name)); }
void remove_now(char name) { OK(scn_obj_remove(m, OF(name))); }
void remove_later(char name) { OK(scn_obj_remove_deferred(m, OF(name))); }
void suspend(char name) { OK(scn_obj_suspend(m, OF(name))); }
void resume(char name) { OK(scn_obj_resume(m, OF(name))); }
void kill_obj(char name) { OK(scn_obj_kill(m, OF(name))); }
void appear(char name) { OK(scn_obj_appear(m, OF(name))); }
void set_now(char name) { OK(scn_scene_set(m, create(SCENE_PLAIN, name))); }
void set_later(char name) { OK(scn_scene_set_deferred(m, create(SCENE_PLAIN, name))); }
void push_now(char name) { OK(scn_scene_push(m, create(SCENE_PLAIN, name))); }
void push_later(char name) { OK(scn_scene_push_deferred(m, create(SCENE_PLAIN, name))); }
void select_scene(char name) { OK(scn_scene_select(m, OF(name))); }
void get_subsystem(char name) { assert_true(scn_subsystem_get(m, (scn_id)(name - 'S'))); }
void send_1(char name) { EQUAL(scn_send(m, OF(name), 1, NULL, 0), 1); }
void post_1(char name) { OK(scn_post(m, OF(name), 1, NULL, 0)); }
void defer(char name) { OK(scn_defer(m, deferred, &OF(name))); }
void read_data(char name) { EQUAL(probe_of(name)->name, name); }
void is_current(char name) { EQUAL(scn_scene_current(m), OF(name)); }

void pop_now(char unused) {
    (void)unused;
    OK(scn_scene_pop(m));
}

void pop_later(char unused) {
    (void)unused;
    OK(scn_scene_pop_deferred(m));
}

void is_hidden(char name) {
    assert_false(scn_alive(m, OF(name)));
    assert_null(strchr(object_names(), name));
    read_data(name);
}

void report_failure(char unused) {
    (void)unused;
    REFUSED(scn_fail(m, SCN_ERR_HOST, "the host failed"), SCN_ERR_HOST);
}
