/* However bodies lie, the work follows their number and their pairs. */
#include "../faults/work.h"

#include <scene/play.h>

static scn_obj objs[10000];
static uint32_t heard;

static void hear(scn_manager *manager, void *data, scn_obj other, uint8_t phase) {
    (void)manager, (void)data, (void)other;
    heard += phase == SCN_CONTACT_BEGIN;
}

static void begin(void) {
    static const scn_obj_type thing = {.struct_size = sizeof thing, .on_contact = hear};
    OK(scn_obj_register(m, 0, &thing));
    heard = 0;
}

/* In pixels. */
static scn_obj put(uint32_t x, uint32_t y, scn_count width, scn_count height, scn_flags layers,
                   scn_flags mask) {
    scn_obj obj = scn_obj_spawn(m, 0, NULL, 0);
    OK(scn_body_set(m, obj, width, height, layers, mask));
    OK(scn_body_place(m, obj, (scn_coord)x * SCN_PIXEL, (scn_coord)y * SCN_PIXEL));
    return obj;
}

static void expect_begins(uint32_t begins) {
    take_work();
    OK(scn_update(m));
    OK(scn_update(m));
    EQUAL(heard, begins);
}

static uint32_t scatter(uint32_t i, uint32_t limit) { return (i * 2654435761U >> 8) % limit; }

LINEAR("thin-bodies") {
    begin();
    for (uint32_t i = 0; i != count; ++i) put(0, 2 * i, 8000, 2, 1, 1);
    expect_begins(0);
}

LINEAR("thin-bodies: upright, of many lengths and out of line") {
    begin();
    for (uint32_t i = 0; i != count; ++i)
        put(i, scatter(i, 500000), 1, 1 + scatter(i + count, 1000000), 1, 1);
    expect_begins(0);
}

LINEAR("thin-bodies: lying ones beside upright ones, with specks between") {
    begin();
    for (uint32_t i = 0; i != count / 3; ++i) {
        put(0, 3 * i, 20000, 2, 1, 1);
        put(20000 + 2 * i, 0, 2, 20000, 1, 1);
        put(scatter(i, 20000), 3 * i + 2, 1, 1, 1, 1);
    }
    expect_begins(0);
}

LINEAR("pile-without-pairs-is-linear: many layers") {
    begin();
    for (uint32_t i = 0; i != count; ++i) put(0, 0, 8, 8, i + 1, 0);
    put(8, 0, 8, 8, 0, ~0U);
    expect_begins(0);
}

LINEAR("pile-without-pairs-is-linear: many layers and masks") {
    begin();
    for (uint32_t i = 0; i != count; ++i) put(0, 0, 8, 8, i + 1, (i + 1) << 16);
    expect_begins(0);
}

LINEAR("pile-without-pairs-is-linear: two piles that touch") {
    begin();
    for (uint32_t i = 0; i != count; ++i) put(i % 2 * 4, 0, 4, 4, 2 - i % 2, i % 2 * 2);
    expect_begins(0);
}

LINEAR("pile-without-pairs-is-linear: listening piles that touch, move, and lie under a third") {
    begin();
    for (uint32_t i = 0; i != count; ++i)
        objs[i] = put(i % 3 * 2, 0, 4, 4, 1U << i % 3, i % 3 == 1 ? 8 : 4U >> i % 3);
    expect_begins(0);
    for (int frame = 0; frame != 8; ++frame) {
        for (uint32_t i = 0; i != count; ++i) OK(scn_body_move(m, objs[i], 23, 9));
        OK(scn_update(m));
    }
    EQUAL(heard, 0);
}

LINEAR("a pile that is killed, held by a stop or not yet placed costs no pairs") {
    begin();
    for (uint32_t i = 0; i != count; ++i) objs[i] = put(10 * i, 0, 8, 8, 1, 1);
    expect_begins(0);
    for (uint32_t i = 0; i != count; ++i) {
        OK(scn_obj_kill(m, objs[i]));
        OK(scn_body_place(m, objs[i], 0, 0));
        OK(scn_body_set(m, scn_obj_place(m, 0, NULL), 8, 8, 1, 1));
    }
    OK(scn_update(m));
    for (uint32_t i = 0; i != count; ++i) OK(scn_obj_appear(m, objs[i]));
    OK(scn_stop_for(m, 5));
    OK(scn_update(m));
    EQUAL(heard, 0);
}

LINEAR("one body has very many contacts, which are removed one by one") {
    begin();
    for (uint32_t i = 0; i != count; ++i) objs[i] = put(i % 100 * 8, i / 100 * 8, 8, 8, 1, 0);
    put(0, 0, 800, 800, 0, 1);
    expect_begins(count);
    for (uint32_t i = 0; i != count; ++i) OK(scn_obj_remove(m, objs[i]));
}

static void expect_found(const scn_box *box, scn_flags layers, scn_obj expected) {
    scn_obj found = 0;
    EQUAL(scn_body_find(m, box, layers, &found, 1), expected != 0);
    EQUAL(found, expected);
}

LINEAR("each body of a crowd moves, and is found at once") {
    begin();
    for (uint32_t i = 0; i != count; ++i) objs[i] = put(i % 100 * 8, i / 100 * 8, 8, 8, 1, 0);
    for (uint32_t i = 0; i != count; ++i) {
        const scn_box box = {(scn_coord)(i % 100) * 128, -128 - (scn_coord)(i / 100) * 128, 9, 9};
        OK(scn_body_place(m, objs[i], box.x, box.y));
        expect_found(&box, 1, objs[i]);
    }
}

LINEAR("a query for one body does not pay for all that it could find") {
    const scn_box everywhere = {-SCN_MAX_COORD, -SCN_MAX_COORD, INT32_MAX, INT32_MAX};
    begin();
    for (uint32_t i = 0; i != count; ++i)
        objs[i] = put(i % 2 * scatter(i, 3000), i % 2 * scatter(i + count, 3000), 8, 8, 1, 0);
    for (uint32_t i = 0; i != count; ++i) {
        scn_obj nearest;
        expect_found(&everywhere, 1, objs[i]);
        expect_found(&everywhere, 2, 0);
        EQUAL(scn_body_find_nearest(m, -99999, -99999, SCN_MAX_COORD, 1, &nearest, 1), 1);
        OK(i % 2 ? scn_obj_kill(m, objs[i]) : scn_obj_remove_deferred(m, objs[i]));
    }
}
