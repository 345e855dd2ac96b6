/* The random calls, as code of one bank that passes pointers into that bank. */
#define FIRST_LINE 1000
#include "agreement.h"

#define CASE(number, call)                                                                         \
    case number:                                                                                   \
        NOTE(call);                                                                                \
        break

#define FOUR(n) (n) + BANK, (n) + 2 * BANK, (n) + 3 * BANK, (n) + 4 * BANK
#define SIXTEEN(n) FOUR(n), FOUR((n) + 1), FOUR((n) + 2), FOUR((n) + 3)
#define SIXTY_FOUR(n) SIXTEEN(n), SIXTEEN((n) + 20), SIXTEEN((n) + 40), SIXTEEN((n) + 60)
static const uint8_t rom_bytes[SCN_SCENE_DATA + 128] = {SIXTY_FOUR(0), SIXTY_FOUR(30)};
static const char *const names[] = {"FULL", "nervous", "Stray", "", NULL, BANK == 3 ? "a" : "b"};

/* The arguments of the next call. Its callbacks roll them again. */
static scn_manager *m;
static scn_handle target, other;
static const void *bytes;
static scn_size size;
static const char *name;
static uint8_t list, small, byte;
static scn_id id;
static scn_obj found[5];

#define USER ((void *)(uintptr_t)byte)

static void hook(scn_manager *own, void *user) {
    NOTE(scn_self(own) + (uintptr_t)user);
    OWN(act)();
}

static scn_bool before(scn_manager *own, void *user, scn_obj a, scn_obj b) {
    NOTE(scn_self(own) + (uintptr_t)user);
    OWN(act)();
    return *(const uint8_t *)scn_data(own, a) < *(const uint8_t *)scn_data(own, b);
}

static int32_t key(scn_manager *own, void *user, scn_obj obj, const void *data) {
    NOTE(scn_self(own) + (uintptr_t)user + obj);
    return *(const int8_t *)data;
}

static uint16_t digest_found(scn_count count) {
    uint16_t sum = count;
    for (uint8_t i = 0; i != sizeof found / sizeof *found; ++i) {
        sum = (uint16_t)(sum * 3 + keep(found[i]));
        found[i] = 0;
    }
    return sum;
}

static void spawn(void) {
    switch (roll(12)) {
        CASE(0, keep(scn_obj_spawn_named(m, name, bytes, size)));
        CASE(1, keep(scn_subsystem_get(m, id)));
        CASE(2, keep(scn_obj_place(m, id, USER)));
        CASE(3, scn_placement_end(m));
    default: NOTE(keep(scn_obj_spawn(m, id, bytes, size)));
    }
}

static void hear_failure(scn_manager *own, void *user, scn_result error, const char *message) {
    NOTE(error + *message);
    hook(own, user);
}

static void change_state(void) {
    switch (roll(16)) {
        CASE(10, scn_error_hook_set(m, small ? NULL : hear_failure, USER));
        CASE(11, keep(scn_obj_parent(m, target)));
    case 12:
    case 13:
    case 14:
        CASE(15, scn_obj_set_parent(m, target, other));
        CASE(0, scn_obj_suspend(m, target));
        CASE(1, scn_obj_resume(m, target));
        CASE(2, scn_obj_kill(m, target));
        CASE(3, scn_obj_appear(m, target));
        CASE(4, scn_obj_set_tags(m, target, (scn_tags)(byte << (small * 4))));
        CASE(5, scn_stop_for(m, small));
        CASE(6, small ? scn_stop_end(m) : scn_stop_begin(m));
        CASE(7, scn_stop_set_exempt(m, target, byte & 1));
        CASE(8, scn_fail(m, (scn_result)byte, NULL));
#if SCN_WITH_NAMES
        CASE(9, scn_obj_set_name(m, target, name));
#endif
    default: break;
    }
}

static void change_scene(void) {
    uint8_t choice = roll(12);
    if (choice < 6 && byte > 15) {
        id = pick_id(SCENE_TYPES);
        target = byte > 40 ? scn_scene_create(m, id, bytes, size)
                           : scn_scene_create_named(m, name, bytes, size);
        NOTE(keep(target));
    }
    switch (choice) {
        CASE(0, scn_scene_set(m, target));
        CASE(1, scn_scene_set_deferred(m, target));
        CASE(2, scn_scene_push_deferred(m, target));
    case 3:
    case 4:
        CASE(5, scn_scene_push(m, target));
        CASE(6, scn_scene_pop(m));
        CASE(7, scn_scene_pop_deferred(m));
        CASE(8, scn_scene_restart_deferred(m, bytes, size));
    default: NOTE(scn_scene_select(m, byte & 3 ? scn_scene_at(m, small) : target));
    }
}

static void change_list(void) {
    switch (roll(9)) {
        CASE(7, scn_list_sort_by_key(m, list, small, key, USER));
        CASE(0, scn_list_connect(m, target, list, small));
        CASE(1, scn_list_disconnect(m, target, list));
        CASE(2, scn_list_set_hook(m, list, small, byte & 3 ? hook : NULL, USER));
        CASE(3, scn_list_set_hook(m, list & 1, small, hook, USER));
        CASE(4, scn_list_sort(m, list, small, before, USER));
        CASE(5, scn_list_run(m, list, byte & 1, small));
        CASE(6, scn_list_run(m, list, 0, SCN_MAX_CATEGORY));
    default: NOTE(scn_scene_select(m, scn_scene_at(m, small)));
    }
}

static void look(void) {
    switch (roll(16)) {
        CASE(0, scn_alive(m, target) + 2 * scn_subsystem_exists(m, id));
        CASE(1, scn_type_id(m, target));
        CASE(2, scn_obj_tags(m, target));
        CASE(3, scn_obj_suspended(m, target) + 2 * scn_obj_killed(m, target));
        CASE(4, digest_text(scn_obj_name(m, target)));
        CASE(5, scn_scene_of(m, target));
        CASE(6, scn_scene_current(m) + scn_scene_pending(m) * 3 + scn_scene_count(m));
        CASE(7, scn_stop_active(m) + scn_frame(m));
        CASE(8, digest_text(scn_scene_name(m, target)));
        CASE(9, byte & 1 ? scn_update(m) : scn_draw(m));
        CASE(10, digest_found(scn_obj_find_by_type(m, id, found, list)));
        CASE(11, digest_found(scn_obj_find_by_name(m, name, found, list)));
        CASE(12, scn_obj_find_by_tag(m, (scn_tags)(byte << (small * 4)), NULL, 255));
    default:
        NOTE(digest_found(scn_obj_find_by_tag(m, (scn_tags)(byte << (small * 4)), found, list)));
    }
}

#if SCN_WITH_MESSAGES
static void deferred(scn_manager *own, void *user, scn_bool dropped) {
    NOTE(dropped);
    hook(own, user);
}

static void send_message(void) {
    switch (roll(6)) {
        CASE(0, scn_post(m, target, byte, bytes, size));
        CASE(1, keep(scn_post_after(m, target, byte, bytes, size, list, small)));
        CASE(2, scn_timer_cancel(m, target));
        CASE(3, scn_defer(m, deferred, USER));
    default: NOTE(scn_send(m, target, byte, bytes, size));
    }
}
#endif

#if SCN_WITH_GROUPS
static void use_group(void) {
    static scn_obj group;
    if (byte < 64) group = other;
    switch (roll(9)) {
        CASE(0, group = keep(scn_group_live_actors(m)));
        CASE(1, scn_group_drop(m, group, target));
        CASE(2, scn_group_count(m, group));
        CASE(3, keep(small ? scn_group_next(m, group, 0) : scn_group_find_killed(m, group)));
        CASE(4, small ? scn_group_resume_all(m, group) : scn_group_suspend_all(m, group));
        CASE(5, small ? 0 : scn_group_remove_all(m, group));
#if SCN_WITH_MESSAGES
        CASE(6, scn_group_send_all(m, group, byte, bytes, size));
#endif
    default: NOTE(scn_group_add(m, group, target));
    }
}
#endif

#if SCN_WITH_NERVES
static void use_nerve(void) {
    switch (roll(4)) {
        CASE(0, scn_nerve_set(m, target, small));
        CASE(1, scn_nerve_update(m, target));
        CASE(2, scn_nerve_step(m, target) * 2 + scn_nerve_is(m, target, small));
    default: NOTE(digest_text(scn_nerve_name(m, target)));
    }
}
#endif

#if SCN_WITH_OBSERVER
static void observe(scn_manager *own, void *user, uint8_t event, scn_handle subject) {
    NOTE(subject + (event << 12));
    hook(own, user);
}
#endif

void OWN(call)(void) {
    m = manager;
    target = pick_handle();
    other = pick_handle();
    bytes = roll(16) ? rom_bytes : NULL;
    size = pick_size();
    name = names[roll(sizeof names / sizeof *names)];
    list = roll(SCN_LIST_COUNT + 1);
    small = roll(3);
    byte = roll(0);
    id = pick_id(OBJ_TYPES);
    switch (menu[roll(sizeof menu)]) {
        CASE(0, scn_obj_remove(m, target));
        CASE(1, scn_obj_remove_deferred(m, target));
    case 2: change_state(); break;
    case 3: change_scene(); break;
    case 4:
    case 5: change_list(); break;
    case 6: look(); break;
#if SCN_WITH_MESSAGES
    case 7: send_message(); break;
#endif
#if SCN_WITH_GROUPS
    case 8: use_group(); break;
#endif
#if SCN_WITH_NERVES
    case 9: use_nerve(); break;
#endif
#if SCN_WITH_OBSERVER
        CASE(10, scn_observer_set(m, small ? NULL : observe, USER));
#endif
        CASE(11, small ? scn_obj_remove(m, target) : scn_obj_remove_deferred(m, target));
    case 12: change_state(); break;
    default: spawn();
    }
}

void OWN(act)(void) {
    if (roll(0) > appetite) return;
    for (uint8_t calls = (uint8_t)(roll(3) + 1); calls && fuel; --calls) {
        --fuel;
        OWN(call)();
    }
}
