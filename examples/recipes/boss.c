/* A boss with parts. docs/recipes.md explains it. */
#include <scene/play.h>
#include <stdio.h>

enum { SCENE_LAIR };
enum { OBJ_BOSS, OBJ_CLAW };
enum { MSG_HIT };
enum { LAYER_ENEMY = 1 };

struct boss {
    int health;
};

static scn_result boss_init(scn_manager *m, void *data, const scn_row *row) {
    scn_obj self = scn_self(m);
    scn_body_set(m, self, 32, 32, 0, 0);
    for (int side = 0; side != 2; side++) {
        scn_obj claw = scn_obj_spawn(m, OBJ_CLAW, NULL, 0);
        if (!claw || scn_obj_set_parent(m, claw, self) ||
            scn_body_set(m, claw, 8, 8, LAYER_ENEMY, 0) ||
            scn_body_follow(m, claw, side ? 32 * SCN_PIXEL : -8 * SCN_PIXEL, 12 * SCN_PIXEL))
            return scn_last_error(m);
    }
    return scn_body_set_velocity(m, self, SCN_PIXEL, 0, SCN_WALL_BOUNCE);
}

static scn_result claw_on_message(scn_manager *m, void *data, const scn_message *message) {
    if (message->id != MSG_HIT) return SCN_OK;
    return scn_send(m, scn_obj_parent(m, scn_self(m)), MSG_HIT, NULL, 0);
}

static scn_result boss_on_message(scn_manager *m, void *data, const scn_message *message) {
    struct boss *boss = data;
    if (message->id == MSG_HIT && --boss->health == 0) scn_obj_remove_deferred(m, scn_self(m));
    return SCN_OK;
}

static void report_end(scn_manager *m, void *data) {
    scn_obj self = scn_self(m);
    printf("the %s ends at x = %d\n", scn_obj_name(m, self), scn_body_x(m, self) / SCN_PIXEL);
}

static const scn_obj_type boss_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "boss",
    .data_size = sizeof(struct boss),
    .init = boss_init,
    .on_message = boss_on_message,
    .destroy = report_end,
};
static const scn_obj_type claw_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "claw",
    .on_message = claw_on_message,
    .destroy = report_end,
};
static const scn_scene_type lair_type = {.struct_size = sizeof(scn_scene_type)};

int main(void) {
    static const struct boss boss = {.health = 2};
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_BOSS, &boss_type);
    scn_obj_register(m, OBJ_CLAW, &claw_type);
    scn_scene_register(m, SCENE_LAIR, &lair_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_LAIR, NULL, 0));
    scn_obj_spawn(m, OBJ_BOSS, &boss, sizeof boss);
    for (scn_obj claw; scn_obj_find_by_type(m, OBJ_CLAW, &claw, 1);) {
        for (int frame = 0; frame != 50; frame++) scn_update(m);
        puts("a claw is hit");
        if (scn_send(m, claw, MSG_HIT, NULL, 0) != SCN_OK) break;
    }
    scn_update(m);
    printf("%d objects are left\n", (int)scn_obj_find_by_name(m, NULL, NULL, 0));
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
