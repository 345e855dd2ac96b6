/* Queries and contacts under random changes, against a model that tries every body. */
#include "../harness.h"

#include <scene/play.h>
#include <scene/scene.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = SCN_SMALL ? 6 : 400 };

/* In spawn order. */
static struct model {
    scn_obj obj;
    scn_box box;
    scn_flags layers, mask;
    bool killed;
} bodies[MOST];
static int count;

static scn_manager *m;
static uint32_t seed, world, heard;
static scn_obj last_begun[2];
static bool starved;

static uint32_t below(uint32_t limit) {
    seed = seed * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)seed * limit >> 32);
}

static scn_coord anywhere(void) { return (scn_coord)((int32_t)below(2 * world) - (int32_t)world); }

static int age_of(scn_obj obj) {
    int age = 0;
    while (bodies[age].obj != obj) ++age;
    return age;
}

/* New pairs come by the older and then the younger. */
static void hear(scn_manager *manager, void *data, scn_obj other, uint8_t phase) {
    (void)data;
    if (phase != SCN_CONTACT_END) ++heard;
    if (phase != SCN_CONTACT_BEGIN || !last_begun[0]) return;
    int a = age_of(scn_self(manager)), b = age_of(other);
    int older = a < b ? a : b, younger = a + b - older;
    assert_true(older * MOST + younger >= age_of(last_begun[0]) * MOST + age_of(last_begun[1]));
    last_begun[0] = bodies[older].obj;
    last_begun[1] = bodies[younger].obj;
}

#if !SCN_SMALL
static void *allocate(void *user, scn_size size) {
    (void)user;
    return starved ? NULL : malloc(size);
}

static void release(void *user, void *memory, scn_size size) {
    (void)user, (void)size;
    free(memory);
}
#endif

int set_up(void **state) {
    (void)state;
    static const scn_scene_type level = {.struct_size = sizeof level};
    static const scn_obj_type thing = {.struct_size = sizeof thing, .on_contact = hear};
    scn_config config = {.struct_size = sizeof config};
#if !SCN_SMALL
    config.allocate = allocate;
    config.release = release;
#endif
    count = 0, seed = 1, starved = false, last_begun[0] = 0;
    m = scn_manager_create(&config);
    return scn_scene_register(m, 0, &level) || scn_obj_register(m, 0, &thing) ||
           scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
}

int tear_down(void **state) {
    (void)state;
    return scn_manager_destroy(m);
}

static void place(struct model *body, scn_coord x, scn_coord y) {
    if (scn_body_place(m, body->obj, x, y) != SCN_OK) return;
    body->box.x = x;
    body->box.y = y;
}

static void shape(struct model *body) {
    uint32_t bits = below(8) ? 4 : SCN_SMALL ? 8 : 12;
    scn_count width = (scn_count)(1 + below(1U << below(bits)));
    scn_count height = (scn_count)(1 + below(1U << below(bits)));
    scn_flags layers = (scn_flags)below(8), mask = (scn_flags)(below(3) ? 0 : below(8));
    if (scn_body_set(m, body->obj, width, height, layers, mask) != SCN_OK) return;
    body->box.width = (scn_coord)(width * SCN_PIXEL);
    body->box.height = (scn_coord)(height * SCN_PIXEL);
    body->layers = layers;
    body->mask = mask;
}

static struct model *add(void) {
    struct model *body = &bodies[count++];
    *body = (struct model){.obj = scn_obj_spawn(m, 0, NULL, 0)};
    shape(body);
    scn_coord x = anywhere();
    place(body, x, anywhere());
    return body;
}

static void change(void) {
    if (count < MOST && (!count || below(3) == 0)) add();
    struct model *body = &bodies[below((uint32_t)count)];
    scn_coord x = anywhere();
    switch (below(8)) {
    case 0: shape(body); break;
    case 1:
        OK(body->killed ? scn_obj_appear(m, body->obj) : scn_obj_kill(m, body->obj));
        body->killed = !body->killed;
        break;
    case 2:
        OK(below(2) ? scn_obj_remove(m, body->obj) : scn_obj_remove_deferred(m, body->obj));
        memmove(body, body + 1, (size_t)(&bodies[--count] - body) * sizeof *body);
        if (SCN_SMALL) OK(scn_update(m)); /* which frees the slot */
        break;
    case 3:
        if (!below(4) && scn_body_remove(m, body->obj) == SCN_OK)
            *body = (struct model){.obj = body->obj, .killed = body->killed};
        break;
    default: place(body, x, anywhere());
    }
}

static void drift(void) {
    for (struct model *body = bodies; body != bodies + count; ++body) {
        scn_coord dx = (scn_coord)((int)(body->obj % 61) - 30);
        scn_coord dy = (scn_coord)((int)(body->obj % 47) - 23);
        if (scn_body_move(m, body->obj, dx, dy) < 0) continue;
        body->box.x = scn_body_x(m, body->obj);
        body->box.y = scn_body_y(m, body->obj);
    }
}

static bool overlap(const scn_box *a, const scn_box *b) {
    return a->x < (int64_t)b->x + b->width && b->x < (int64_t)a->x + a->width &&
           a->y < (int64_t)b->y + b->height && b->y < (int64_t)a->y + a->height && b->width &&
           b->height;
}

static int64_t squared_gap(int64_t at, int64_t start, int64_t extent) {
    int64_t gap = at < start ? start - at : at > start + extent ? at - start - extent : 0;
    return gap * gap;
}

/* Each returns how many bodies it has compared. */
static int check_find(void) {
    scn_box box = {anywhere(), 0, (scn_coord)below(world), 0};
    box.y = anywhere(), box.height = (scn_coord)below(world);
    scn_flags layers = (scn_flags)below(8);
    scn_obj expected[MOST], found[MOST];
    scn_count all = 0, limit = (scn_count)(below(2) ? MOST : below(5));
    for (const struct model *body = bodies; body != bodies + count; ++body)
        if ((body->layers & layers) && !body->killed && overlap(&body->box, &box))
            expected[all++] = body->obj;
    EQUAL(scn_body_find(m, &box, layers, NULL, 0), all);
    if (all > limit) all = limit;
    EQUAL(scn_body_find(m, &box, layers, found, limit), all);
    assert_memory_equal(found, expected, all * sizeof *found);
    return (int)all;
}

static int check_nearest(void) {
    scn_coord x = anywhere(), y = anywhere();
    scn_coord reach = below(2) ? SCN_MAX_COORD : (scn_coord)below(world);
    scn_flags layers = (scn_flags)below(8);
    scn_obj expected[MOST], found[MOST];
    int64_t distances[MOST];
    scn_count all = 0, limit = (scn_count)(below(4) ? below(5) : MOST);
    for (const struct model *body = bodies; body != bodies + count; ++body) {
        int64_t distance = squared_gap(x, body->box.x, body->box.width) +
                           squared_gap(y, body->box.y, body->box.height);
        if (!(body->layers & layers) || body->killed || distance > (int64_t)reach * reach) continue;
        scn_count at = all++;
        for (; at && distances[at - 1] > distance; --at)
            distances[at] = distances[at - 1], expected[at] = expected[at - 1];
        distances[at] = distance, expected[at] = body->obj;
    }
    EQUAL(scn_body_find_nearest(m, x, y, reach, layers, NULL, 0), all);
    if (all > limit) all = limit;
    EQUAL(scn_body_find_nearest(m, x, y, reach, layers, found, limit), all);
    assert_memory_equal(found, expected, all * sizeof *found);
    return (int)all;
}

static int check_contacts(void) {
    uint32_t expected = 0;
    for (const struct model *a = bodies; a != bodies + count; ++a)
        for (const struct model *b = bodies; b != bodies + count && a->mask; ++b)
            expected += a != b && (a->mask & b->layers) && !a->killed && !b->killed &&
                        overlap(&a->box, &b->box);
    heard = 0;
    OK(scn_update(m));
    EQUAL(heard, expected);
    return (int)expected;
}

static void play(uint32_t size, int rounds) {
    int totals[3] = {0};
    world = size;
    while (count != MOST) add();
    last_begun[0] = last_begun[1] = bodies[0].obj;
    totals[2] = check_contacts();
    last_begun[0] = 0;
    while (rounds--) {
        for (uint32_t changes = below(1U << below(8)); changes; --changes) change();
        if (below(2)) drift();
        if (below(4)) totals[0] += check_find();
        if (below(4)) totals[1] += check_nearest();
        if (below(2)) totals[2] += check_contacts();
    }
    assert_true(totals[0] > 10 && totals[1] > 10 && (totals[2] > 10 || size > 10000));
}

TEST("a pile agrees with the model") { play(4 * SCN_PIXEL, 300); }

TEST("a crowd agrees with the model") { play((SCN_SMALL ? 20 : 200) * SCN_PIXEL, 1000); }

TEST("bodies all over the world agree with the model") { play(SCN_MAX_COORD, 1000); }

TEST("the nearest are measured to their edges, and the older comes first") {
    static const int places[][2] = {{3, 4}, {-13, -4}, {-4, -4}, {6, 0}};
    scn_obj objs[4], found[4];
    for (int i = 0; i != 4; ++i) {
        OK(scn_body_set(m, objs[i] = scn_obj_spawn(m, 0, NULL, 0), 8, 8, 1, 0));
        OK(scn_body_place(m, objs[i], places[i][0] * SCN_PIXEL, places[i][1] * SCN_PIXEL));
    }
    EQUAL(scn_body_find_nearest(m, 0, 0, 5 * SCN_PIXEL, 1, found, 4), 3);
    assert_true(found[0] == objs[2] && found[1] == objs[0] && found[2] == objs[1]);
    EQUAL(scn_body_find_nearest(m, 0, 0, 5 * SCN_PIXEL - 1, 1, found, 4), 1);
    EQUAL(scn_body_find_nearest(m, 0, 0, -1, 1, found, 4), 0);
    EQUAL(scn_last_error(m), SCN_ERR_INVALID);
}

TEST("a query in a game with no body finds nothing") {
    const scn_box box = {0, 0, 100, 100};
    scn_obj found = scn_obj_spawn(m, 0, NULL, 0);
    EQUAL(scn_body_find(m, &box, 1, &found, 1), 0);
    EQUAL(scn_body_find_nearest(m, 0, 0, 100, 1, &found, 1), 0);
    OK(scn_last_error(m));
}

#if !SCN_SMALL
TEST("with no memory for an index, queries give the same results and no error") {
    world = 200 * SCN_PIXEL;
    for (int stage = 1; stage <= 2; ++stage) {
        starved = false;
        while (count != stage * MOST / 2) add();
        starved = true;
        for (int round = 0; round != 50; ++round) {
            drift();
            check_find();
            check_nearest();
        }
        OK(scn_last_error(m));
        starved = false;
        check_find();
    }
}

TEST("with no memory for an index, contacts go on") {
    world = 200 * SCN_PIXEL;
    while (count != 10) add();
    for (int i = 0; i != count; ++i) {
        OK(scn_body_set(m, bodies[i].obj, 8, 8, bodies[i].layers = 1, bodies[i].mask = 1));
        bodies[i].box.width = bodies[i].box.height = 8 * SCN_PIXEL;
        place(&bodies[i], 0, 0);
    }
    EQUAL(check_contacts(), 90);
    for (int i = 0; i != count; ++i) place(&bodies[i], i * 7 * SCN_PIXEL, 0);
    while (count != 200) {
        struct model *body = add();
        OK(scn_body_set(m, body->obj, 1, 1, body->layers = 1, body->mask = 1));
        body->box.width = body->box.height = SCN_PIXEL;
        place(body, count == 200 ? 0 : count * 64, count == 200 ? 0 : 9000);
    }
    starved = true;
    EQUAL(check_contacts(), 20);
}

/* How many objects still fit in a fixed block, beside a crowd. */
static int room_beside_crowd(bool indexed) {
    static const scn_scene_type level = {.struct_size = sizeof level};
    static const scn_obj_type thing = {.struct_size = sizeof thing};
    static char block[1 << 18];
    const scn_box all = {0, 0, SCN_MAX_COORD, SCN_MAX_COORD};
    const scn_config config = {
        .struct_size = sizeof config, .block = block, .block_size = sizeof block};
    scn_manager *tight = scn_manager_create(&config);
    OK(scn_scene_register(tight, 0, &level));
    OK(scn_obj_register(tight, 0, &thing));
    OK(scn_scene_set(tight, scn_scene_create(tight, 0, NULL, 0)));
    for (int i = 0; i != 1000; ++i) {
        scn_obj obj = scn_obj_spawn(tight, 0, NULL, 0);
        OK(scn_body_set(tight, obj, 8, 8, 1, 0));
        OK(scn_body_place(tight, obj, i * SCN_TILE, 0));
    }
    scn_size before = scn_memory_used(tight);
    if (indexed) EQUAL(scn_body_find(tight, &all, 1, NULL, 0), 1000);
    EQUAL(scn_memory_used(tight) > before + 20000, indexed);
    int room = 0;
    while (scn_obj_spawn(tight, 0, NULL, 0)) ++room;
    EQUAL(scn_body_find(tight, &all, 1, NULL, 0), 1000);
    OK(scn_manager_destroy(tight));
    return room;
}

TEST("the index gives its memory back before a spawn would fail") {
    EQUAL(room_beside_crowd(true), room_beside_crowd(false));
}

TEST("when new pairs have no memory, the oldest begin") {
    for (int i = 0; i != 100; ++i) {
        bodies[count++].obj = scn_obj_spawn(m, 0, NULL, 0);
        OK(scn_body_set(m, bodies[i].obj, i ? 8 : 1000, 8, i != 0, i == 0));
        OK(scn_body_place(m, bodies[i].obj, i ? (100 - i) * SCN_TILE : 0, i < 99 ? 0 : 999));
    }
    OK(scn_body_place(m, bodies[0].obj, 90 * SCN_TILE, 0));
    OK(scn_update(m));
    OK(scn_body_place(m, bodies[0].obj, 0, 0));
    starved = true;
    heard = 0;
    last_begun[0] = last_begun[1] = bodies[0].obj;
    EQUAL(scn_update(m), SCN_ERR_MEMORY);
    assert_in_range(heard, 11, 97);
    EQUAL(age_of(last_begun[1]), heard);
    starved = false;
    heard = 0;
    OK(scn_update(m));
    EQUAL(heard, 98);
}

TEST("a crowd that keeps moving allocates nothing") {
    world = 300 * SCN_PIXEL;
    while (count != MOST) add();
    check_find();
    scn_size used = scn_memory_used(m);
    for (int round = 0; round != 300; ++round) {
        for (int i = 0; i != 40; ++i) {
            scn_coord x = anywhere();
            place(&bodies[below(MOST)], x, anywhere());
        }
        check_find();
    }
    EQUAL(scn_memory_used(m), used);
}
#endif
