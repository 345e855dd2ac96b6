/* The examples of docs/concepts.md, as one program. */
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_CAVE };
enum { OBJ_BAT };
enum { SUBSYSTEM_SCORE };
enum { MSG_HIT };

static const scn_obj_type score_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(int),
};

static void add_score(scn_manager *m, int points) {
    int *score = scn_data(m, scn_subsystem_get(m, SUBSYSTEM_SCORE));
    if (score) *score += points;
}

struct bat {
    int x, health;
};

enum { NERVE_SLEEP, NERVE_FLY };

static void bat_sleep(scn_manager *m, void *data) {
    if (scn_nerve_step(m, scn_self(m)) == 60) scn_nerve_set(m, scn_self(m), NERVE_FLY);
}

static void bat_take_off(scn_manager *m, void *data) { puts("squeak"); }

static void bat_fly(scn_manager *m, void *data) {
    struct bat *bat = data;
    if (++bat->x % 40 == 0) scn_nerve_set(m, scn_self(m), NERVE_SLEEP);
}

static const scn_nerve bat_nerves[] = {
    [NERVE_SLEEP] = {.name = "Sleep", .execute = bat_sleep},
    [NERVE_FLY] = {.name = "Fly", .enter = bat_take_off, .execute = bat_fly},
};

static scn_result bat_on_message(scn_manager *m, void *data, const scn_message *message) {
    struct bat *bat = data;
    if (message->id != MSG_HIT) return SCN_OK;
    bat->health -= *(const int *)message->payload;
    if (bat->health <= 0) {
        scn_obj_remove_deferred(m, scn_self(m));
        add_score(m, 100);
    }
    return SCN_OK;
}

static void bat_draw(scn_manager *m, void *data) {
    const struct bat *bat = data;
    printf("a bat at %d\n", bat->x);
}

static const scn_obj_type bat_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Bat",
    .data_size = sizeof(struct bat),
    .nerves = bat_nerves,
    .nerve_count = 2,
    .on_message = bat_on_message,
    .draw = bat_draw,
};

struct cave {
    scn_obj bat;
};

static scn_result cave_init(scn_manager *m, void *data) {
    struct cave *cave = data;
    const struct bat first = {.x = 10, .health = 3};
    cave->bat = scn_obj_spawn(m, OBJ_BAT, &first, sizeof first);
    return cave->bat ? SCN_OK : scn_last_error(m);
}

static void cave_update(scn_manager *m, void *data) {
    const struct cave *cave = data;
    const int damage = 1;
    if (!scn_alive(m, cave->bat))
        scn_quit(m);
    else if (scn_frame(m) % 50 == 0)
        scn_send(m, cave->bat, MSG_HIT, &damage, sizeof damage);
}

static const scn_scene_type cave_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Cave",
    .data_size = sizeof(struct cave),
    .init = cave_init,
    .update = cave_update,
};

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_BAT, &bat_type);
    scn_subsystem_register(m, SUBSYSTEM_SCORE, &score_type);
    scn_scene_register(m, SCENE_CAVE, &cave_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_CAVE, NULL, 0));
    while (!scn_quitting(m) && scn_update(m) == SCN_OK)
        if (scn_frame(m) % 60 == 0) scn_draw(m);
    const int *score = scn_data(m, scn_subsystem_get(m, SUBSYSTEM_SCORE));
    if (score) printf("frame %d: the score is %d\n", (int)scn_frame(m), *score);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
