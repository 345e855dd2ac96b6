/* Carrying the player into the next scene. docs/recipes.md explains it. */
#include <scene/play.h>
#include <stdio.h>

enum { SCENE_ROOM };
enum { OBJ_HERO };

struct hero {
    int16_t hearts, coins;
};
struct room {
    int16_t number;
    struct hero arriving;
};

static scn_result room_init(scn_manager *m, void *data) {
    const struct room *room = data;
    scn_obj hero = scn_obj_spawn(m, OBJ_HERO, &room->arriving, sizeof room->arriving);
    return hero ? SCN_OK : scn_last_error(m);
}

static void leave_for(scn_manager *m, int16_t number, const struct hero *hero) {
    const struct room next = {number, *hero};
    scn_scene_set_faded(m, scn_scene_create(m, SCENE_ROOM, &next, sizeof next), 16);
    scn_stop_begin(m); /* Nothing may hurt the hero now that the copy is made. */
}

/* It finds a coin and the door in its first frame. */
static void hero_movement(scn_manager *m, void *data) {
    struct hero *hero = data;
    const struct room *room = scn_data(m, scn_scene_current(m));
    printf("room %d: %d hearts, %d coins\n", room->number, hero->hearts, hero->coins);
    hero->coins++;
    leave_for(m, (int16_t)(room->number + 1), hero);
}

static const scn_obj_type hero_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(struct hero),
    .movement = hero_movement,
};
static const scn_scene_type room_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(struct room),
    .init = room_init,
};

int main(void) {
    static const struct room first = {1, {.hearts = 3}};
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_HERO, &hero_type);
    scn_scene_register(m, SCENE_ROOM, &room_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_ROOM, &first, sizeof first));
    for (int frame = 0; frame != 40; frame++) scn_update(m);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
