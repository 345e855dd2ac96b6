/* Drives the story from a switchable bank, so each call of the library must come back to it. */
#include "lifecycle.h"

static scn_manager *manager;
static scn_obj hunters[3];

static void observe(scn_manager *m, void *user, uint8_t event, scn_handle subject) {
    static const char *const events[] = {
        "> scene init", "> scene start", "> scene end", "> scene nerve", "> init",
        "> end",        "> nerve",       "> kill",      "> appear",
    };
    const char *name;
    (void)user;
    if (event < SCN_EVENT_SCENE_INIT) return;
    if (event == SCN_EVENT_SCENE_NERVE || event == SCN_EVENT_OBJ_NERVE)
        name = scn_nerve_name(m, subject);
    else
        name = event < SCN_EVENT_OBJ_INIT ? scn_scene_name(m, subject) : scn_obj_name(m, subject);
    say_name(BANK_DIRECTOR, events[event - SCN_EVENT_SCENE_INIT], name);
}

static void deferred(scn_manager *m, void *user, scn_bool dropped) {
    (void)m, (void)user;
    say(BANK_DIRECTOR, dropped ? "deferred function is dropped" : "deferred function runs");
}

static scn_bool higher_first(scn_manager *m, void *user, scn_obj a, scn_obj b) {
    (void)user;
    return *(const uint8_t *)scn_data(m, a) > *(const uint8_t *)scn_data(m, b);
}

static void frame(void) {
    say_number(BANK_DIRECTOR, "update gives", scn_update(manager));
    say_number(BANK_DIRECTOR, "draw gives", scn_draw(manager));
}

static void begin(void) {
    static const uint8_t three = 3;
    say(BANK_DIRECTOR, "# The first scene");
    manager = scn_manager_create(NULL);
    scn_observer_set(manager, observe, NULL);
    scn_scene_register_banked(manager, SCENE_LEVEL, &level_type, BANK_LEVEL);
    scn_scene_register_banked(manager, SCENE_PAUSE, &pause_type, BANK_EXTRAS);
    scn_scene_register_banked(manager, SCENE_BROKEN, &broken_type, BANK_EXTRAS);
    scn_obj_register_banked(manager, OBJ_HUNTER, &hunter_type, BANK_HUNTER);
    scn_obj_register_banked(manager, OBJ_SPARK, &spark_type, BANK_EXTRAS);
    scn_subsystem_register_banked(manager, SUBSYSTEM_SCORE, &score_type, BANK_EXTRAS);
    scn_scene_set(manager, scn_scene_create_named(manager, "level", &three, 1));
    say_number(BANK_DIRECTOR, "by tag:", (int)scn_obj_find_by_tag(manager, TAG_HUNTER, hunters, 3));
    frame();
}

static void use_the_queue(void) {
    say(BANK_DIRECTOR, "# Names, messages and a sort");
    scn_obj_set_name(manager, hunters[1], "Leader");
    say_number(BANK_DIRECTOR, "by name:", (int)scn_obj_find_by_name(manager, "LEADER", NULL, 9));
    say_number(BANK_DIRECTOR, "answer:", scn_send(manager, hunters[0], MSG_PING, NULL, 0));
    scn_post(manager, hunters[2], MSG_PING, "posted", 7);
    scn_defer(manager, deferred, NULL);
    scn_post_after(manager, hunters[1], MSG_ALARM, "timed", 6, 2, 0);
    scn_list_sort(manager, SCN_LIST_DRAW, 1, higher_first, NULL);
    frame();

    say(BANK_DIRECTOR, "# bank-restored-after-callback");
    scn_obj_suspend(manager, hunters[0]);
    scn_obj_kill(manager, hunters[2]);
    frame();

    say(BANK_DIRECTOR, "# Objects that remove themselves");
    frame();
    say_number(BANK_DIRECTOR, "stale:", scn_obj_kill(manager, hunters[1]));
    scn_group_resume_all(manager, scn_group_live_actors(manager));
    scn_obj_appear(manager, scn_group_find_killed(manager, scn_group_live_actors(manager)));
    scn_group_send_all(manager, scn_group_live_actors(manager), MSG_PING, NULL, 0);
}

static void use_the_stack(void) {
    static const uint8_t one = 1;
    say(BANK_DIRECTOR, "# A stop, an overlay and a scene that fails");
    scn_stop_for(manager, 1);
    scn_scene_push_deferred(manager, scn_scene_create(manager, SCENE_PAUSE, NULL, 0));
    frame();
    frame();
    say_number(BANK_DIRECTOR, "push gives",
               scn_scene_push(manager, scn_scene_create(manager, SCENE_BROKEN, NULL, 0)));

    say(BANK_DIRECTOR, "# A restart, and the end");
    scn_scene_restart_deferred(manager, &one, 1);
    frame();
    scn_defer(manager, deferred, NULL);
    say_number(BANK_DIRECTOR, "destroy gives", scn_manager_destroy(manager));
}

void direct(void) FAR {
    begin();
    use_the_queue();
    use_the_stack();
}
