/* Each subsystem in an empty scene, without the game. */
#include "near.h"
#include "subsystems/areas.h"
#include "subsystems/camera.h"
#include "subsystems/collision.h"
#include "subsystems/effects.h"
#include "subsystems/gravity.h"
#include "subsystems/lights.h"
#include "subsystems/live_actors.h"
#include "subsystems/switches.h"

struct probe {
    struct actor actor;
    int heard[MSG_GAME];
};

static scn_manager *m;
static const vec UP = {0, 1, 0};
static const vec DOWN = {0, -1, 0};

static scn_result probe_on_message(scn_manager *manager, void *data, const scn_message *message) {
    struct probe *probe = data;
    (void)manager;
    return ++probe->heard[message->id];
}

int set_up(void **state) {
    static const scn_scene_type empty = {.struct_size = sizeof empty};
    static const scn_obj_type probe = {.struct_size = sizeof probe,
                                       .data_size = sizeof(struct probe),
                                       .flags = SCN_OBJ_LIVE_ACTOR,
                                       .tags = 1,
                                       .on_message = probe_on_message};
    (void)state;
    m = scn_manager_create(NULL);
    SUBSYSTEMS(REGISTER_SUBSYSTEM);
    scn_scene_register(m, 0, &empty);
    scn_obj_register(m, 0, &probe);
    return scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
}

int tear_down(void **state) {
    (void)state;
    return scn_manager_destroy(m);
}

static scn_obj probe_at(float x) {
    const struct actor actor = {upright_at(x, 0, 0), 1, false};
    return scn_obj_spawn(m, 0, &actor, sizeof actor);
}

static int heard(scn_obj obj, scn_id id) {
    const struct probe *probe = scn_data(m, obj);
    return probe->heard[id];
}

static void run(int frames) {
    while (frames--) assert_int_equal(scn_update(m), SCN_OK);
}

TEST("made on first use and gone with the scene") {
    for (scn_id id = 0; id < SUB_COUNT; id++) assert_false(scn_subsystem_exists(m, id));
    switch_set(m, 3, true);
    light_watch(m, UP);
    for (scn_id id = 0; id < SUB_COUNT; id++)
        assert_int_equal(scn_subsystem_exists(m, id),
                         id == SUB_SWITCHES || id == SUB_LIGHTS || id == SUB_AREAS);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    assert_false(switch_is_on(m, 3));
}

static const struct triangle low_floor = {{{0, 0, 0}, {0, 0, 4}, {4, 0, 0}}};
static const struct triangle high_floor = {{{0, 2, 0}, {0, 2, 4}, {4, 2, 0}}};

TEST("a ray finds the first front face") {
    scn_obj low = probe_at(0);
    scn_obj high = probe_at(0);
    struct hit hit;
    assert_int_equal(collision_add(m, high, &high_floor, 1), SCN_OK);
    assert_int_equal(collision_add(m, low, &low_floor, 1), SCN_OK);
    assert_true(collision_ray(m, vec_of(1, 5, 1), DOWN, 9, &hit));
    assert_int_equal(hit.owner, high);
    assert_at(hit.position, 1, 2, 1);
    assert_at(hit.normal, 0, 1, 0);
    assert_near(hit.distance, 3);
    assert_false(collision_ray(m, vec_of(1, 5, 1), DOWN, 2.9F, &hit));
    assert_false(collision_ray(m, vec_of(3, 5, 3), DOWN, 9, &hit));
    assert_false(collision_ray(m, vec_of(1, -1, 1), UP, 9, &hit));
    assert_false(collision_ray(m, vec_of(-1, 1, 1), vec_of(1, 0, 0), 9, &hit));
    scn_obj_remove(m, high);
    assert_true(collision_ray(m, vec_of(1, 5, 1), DOWN, 9, &hit));
    assert_int_equal(hit.owner, low);
}

TEST("a sphere meets faces edges and corners") {
    struct hit hit;
    collision_add(m, probe_at(0), &low_floor, 1);
    assert_true(collision_sphere(m, vec_of(1, 0.5F, 1), 1, &hit));
    assert_at(hit.position, 1, 0, 1);
    assert_true(collision_sphere(m, vec_of(-0.3F, 0.4F, 2), 1, &hit));
    assert_at(hit.normal, -0.6F, 0.8F, 0);
    assert_near(hit.distance, 0.5F);
    assert_true(collision_sphere(m, vec_of(4.5F, 0.1F, -0.5F), 1, &hit));
    assert_at(hit.position, 4, 0, 0);
    assert_false(collision_sphere(m, vec_of(1, 1.1F, 1), 1, &hit));
}

TEST("each triangle of a long mesh is found") {
    enum { STEPS = 37 };
    struct triangle stairs[STEPS];
    struct hit hit;
    for (int i = 0; i < STEPS * 3; i++) {
        int step = i / 3;
        stairs[step].corners[i % 3] =
            vec_step(low_floor.corners[i % 3], vec_of(4, 1, 0), (float)step);
    }
    collision_add(m, probe_at(0), stairs, STEPS);
    for (int i = 0; i < STEPS; i++) {
        assert_true(collision_ray(m, vec_of((float)i * 4 + 3.8F, (float)i + 0.25F, 0.1F), DOWN,
                                  0.3F, &hit));
        assert_near(hit.position.y, (float)i);
    }
}

static scn_obj add_field(enum gravity_shape shape, float x, float range, int priority) {
    const struct gravity_field field = {shape, upright_at(x, 0, 0), {2, 2, 2}, range, priority};
    scn_obj owner = probe_at(0);
    assert_int_equal(gravity_add(m, owner, &field), SCN_OK);
    return owner;
}

TEST("gravity has three shapes and a range") {
    add_field(GRAVITY_POINT, 0, 6, 0);
    add_field(GRAVITY_SEGMENT, 100, 6, 0);
    add_field(GRAVITY_PARALLEL, 200, 1, 0);
    assert_at(gravity_up(m, vec_of(3, 0, 4), DOWN), 0.6F, 0, 0.8F);
    assert_at(gravity_up(m, vec_of(0, 0, 6.1F), DOWN), 0, -1, 0);
    assert_at(gravity_up(m, vec_of(101, 0, 4), DOWN), 0, 0, 1);
    assert_at(gravity_up(m, vec_of(105, 0, 4), DOWN), 0.6F, 0, 0.8F);
    assert_at(gravity_up(m, vec_of(202.5F, -1, 1), DOWN), 0, 1, 0);
    assert_at(gravity_up(m, vec_of(203.5F, -1, 1), DOWN), 0, -1, 0);
}

TEST("gravity takes the highest priority and weighs equals") {
    add_field(GRAVITY_POINT, -4, -1, 0);
    scn_obj strong = add_field(GRAVITY_POINT, 50, -1, 1);
    add_field(GRAVITY_POINT, 4, -1, 0);
    assert_at(gravity_up(m, vec_of(-1, 0, 0), UP), -1, 0, 0);
    scn_obj_kill(m, strong);
    assert_at(gravity_up(m, vec_of(-1, 0, 0), UP), 1, 0, 0);
    assert_at(gravity_up(m, vec_of(0, 0, 3), UP), 0, 0, 1);
    assert_at(gravity_up(m, vec_of(0, 0, 0), UP), 0, 1, 0);
}

TEST("the camera follows round a planet") {
    pose actor = upright_at(0, 5, 0);
    camera_follow(m, &actor);
    assert_at(camera_shot(m).eye, 0, 17, -4.5F);
    actor = pose_standing(vec_of(0, 0, 5), vec_of(0, 0, 1), vec_of(1, 0, 0));
    camera_follow(m, &actor);
    run(120);
    assert_at(camera_shot(m).eye, 0, 4.5F, 17);
    assert_at(camera_ahead(m, actor.up), 0, -1, 0);
    camera_turn(m, 0.25F);
    assert_at(camera_ahead(m, actor.up), 1, 0, 0);
}

TEST("the camera glides to a rail and back") {
    const struct rail rail = {{{0, 0, 0}, {5, 5, 0}, {10, 0, 0}}, 3};
    const pose actor = upright_at(0, 0, 0);
    camera_follow(m, &actor);
    run(1);
    camera_ride(m, &rail, DOWN, UP, 2 * CAMERA_BLEND_FRAMES);
    assert_at(camera_shot(m).eye, 0, 12, -4.5F);
    run(CAMERA_BLEND_FRAMES);
    assert_at(camera_shot(m).eye, 5, 5, 0);
    assert_at(camera_shot(m).target, 0, -1, 0);
    run(100);
    assert_at(camera_shot(m).eye, 10, 0, 0);
    camera_release(m);
    run(CAMERA_BLEND_FRAMES / 2);
    assert_at(camera_shot(m).eye, 5, 6, -2.25F);
}

TEST("particles expire and never outgrow the pool") {
    effect_emit(m, EFFECT_GLINT, UP, UP);
    run(23);
    assert_int_equal(effect_particle_count(m), 8);
    run(1);
    assert_int_equal(effect_particle_count(m), 0);
    for (int i = 0; i < 9; i++) effect_emit(m, EFFECT_FIREWORK, UP, UP);
    assert_int_equal(effect_particle_count(m), MAX_PARTICLES);
}

static scn_obj add_area(enum area_shape shape, int argument) {
    const struct area area = {AREA_LIGHT,
                              shape,
                              pose_standing(vec_of(10, 0, 0), UP, vec_of(1, 0, 0)),
                              {1, 2, 3},
                              argument};
    scn_obj owner = probe_at(0);
    assert_int_equal(area_add(m, owner, &area), SCN_OK);
    return owner;
}

static int area_at(float x, float y, float z) {
    const struct area *area = area_find(m, AREA_LIGHT, vec_of(x, y, z));
    return area ? area->argument : 0;
}

TEST("the last area that holds a point wins") {
    add_area(AREA_BOX, 1);
    scn_obj sphere = add_area(AREA_SPHERE, 2);
    assert_int_equal(area_at(10.9F, 0, 0), 2);
    assert_int_equal(area_at(11, 0, 0), 1);
    assert_int_equal(area_at(12.9F, -2, 0), 1);
    assert_int_equal(area_at(12.9F, 2, 0), 0);
    assert_int_equal(area_at(10, 0, 1.5F), 0);
    assert_null(area_find(m, AREA_SWITCH, vec_of(10, 0, 0)));
    scn_obj_kill(m, sphere);
    assert_int_equal(area_at(10, 0, 0), 1);
}

TEST("light blends to its area and back") {
    float day = light_presets[LIGHT_DAY].sun.x;
    float night = light_presets[LIGHT_NIGHT].sun.x;
    add_area(AREA_BOX, LIGHT_NIGHT);
    add_area(AREA_SPHERE, -1);
    light_watch(m, vec_of(12, 0, 0));
    run(LIGHT_BLEND_FRAMES / 2);
    assert_near(light_current(m).sun.x, (day + night) / 2);
    light_watch(m, vec_of(12, 0, 0));
    run(LIGHT_BLEND_FRAMES / 2);
    assert_near(light_current(m).sun.x, night);
    light_watch(m, vec_of(10, 0, 0));
    run(LIGHT_BLEND_FRAMES);
    assert_near(light_current(m).sun.x, day);
}

TEST("a listener hears each change once") {
    scn_obj listener = probe_at(0);
    switch_set(m, 130, true);
    assert_int_equal(switch_listen(m, listener, 130), SCN_OK);
    scn_obj_kill(m, listener);
    run(3);
    assert_int_equal(heard(listener, MSG_SWITCH_ON), 1);
    switch_set(m, 130, false);
    run(1);
    switch_set(m, 130, true);
    switch_set(m, 130, false);
    switch_set(m, 131, true);
    run(1);
    assert_int_equal(heard(listener, MSG_SWITCH_ON), 1);
    assert_int_equal(heard(listener, MSG_SWITCH_OFF), 1);
    switch_set(m, SCN_NO_ID, true);
    assert_false(switch_is_on(m, SCN_NO_ID));
    assert_int_equal(switch_listen(m, listener, MAX_SWITCHES), SCN_ERR_TOO_BIG);
}

TEST("only living actors are found and touched") {
    scn_obj toucher = probe_at(0);
    scn_obj killed = probe_at(1);
    scn_obj touched = probe_at(1.9F);
    scn_obj apart = probe_at(-2.1F);
    scn_obj_kill(m, killed);
    assert_int_equal(live_actors_nearest(m, 1, vec_of(1.1F, 0, 0)), touched);
    assert_int_equal(live_actors_nearest(m, 2, UP), 0);
    assert_int_equal(live_actors_touch(m, toucher, NULL, 0), 1);
    assert_int_equal(heard(touched, MSG_TOUCH), 1);
    assert_int_equal(heard(toucher, MSG_TOUCH) + heard(killed, MSG_TOUCH) + heard(apart, MSG_TOUCH),
                     0);
}
