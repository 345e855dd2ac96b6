/* The hero shoots at the nearest enemies, and now and then burns all that are close. */
#include "picture.h"

enum { NOVA_SHOWN = 16 };

static scn_result hero_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    scn_box area = area_of(m, row);
    scn_point at = arena_of(m)->hero = (scn_point){area.x, area.y};
    scn_result result = take_body(m, at, HERO_SIZE, 0, LAYER_ENEMY | LAYER_GEM);
    return result ? result : scn_camera_follow(m, scn_self(m));
}

static scn_point centre_of(scn_manager *m, scn_obj enemy) {
    return centred((scn_point){scn_body_x(m, enemy), scn_body_y(m, enemy)}, ENEMY_SIZE, 0);
}

static void fire_volley(scn_manager *m, scn_point centre, scn_count size) {
    scn_obj targets[LARGEST_VOLLEY];
    scn_count count = scn_body_find_nearest(m, centre.x, centre.y, AIM_REACH * SCN_PIXEL,
                                            LAYER_ENEMY, targets, size);
    for (scn_count i = 0; i != count; i++) fire_shot(m, centre, centre_of(m, targets[i]));
}

static void burn_around(scn_manager *m, scn_point centre) {
    const scn_coord reach = NOVA_REACH * SCN_PIXEL;
    const scn_box square = {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
    const int damage = NOVA_DAMAGE;
    scn_obj victims[NOVA_VICTIMS];
    scn_count count = scn_body_find(m, &square, LAYER_ENEMY, victims, NOVA_VICTIMS);
    for (scn_count i = 0; i != count; i++)
        if (is_within(centre_of(m, victims[i]), centre, NOVA_REACH))
            scn_send(m, victims[i], MESSAGE_HURT, &damage, sizeof damage);
}

static void hero_move(scn_manager *m, void *data) {
    (void)data;
    struct arena *arena = arena_of(m);
    scn_obj self = scn_self(m);
    scn_point step = hero_step(scn_input_held(m, 0));
    scn_body_move(m, self, step.x, step.y);
    arena->hero = (scn_point){scn_body_x(m, self), scn_body_y(m, self)};
    scn_point centre = centred(arena->hero, HERO_SIZE, 0);
    if (arena->time % NOVA_PERIOD == 0) burn_around(m, centre);
    fire_volley(m, centre, volley_size(arena->gems));
}

/* A gem heals. An enemy bites once, and dies of it. */
static void hero_touch(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    (void)data;
    if (phase != SCN_CONTACT_BEGIN) return;
    struct arena *arena = arena_of(m);
    if (scn_type_id(m, other) == GEM) {
        arena->gems++;
        arena->health += arena->health < HERO_HEALTH;
        scn_obj_remove_deferred(m, other);
        return;
    }
    const int damage = BEETLE_HEALTH;
    arena->health -= BITE_DAMAGE;
    scn_send(m, other, MESSAGE_HURT, &damage, sizeof damage);
}

static void hero_draw(scn_manager *m, void *data) {
    (void)data;
    const struct arena *arena = arena_of(m);
    int age = (int)(arena->time % NOVA_PERIOD);
    if (age < NOVA_SHOWN && arena->time >= NOVA_PERIOD)
        draw_glow(centred(arena->hero, HERO_SIZE, 0), NOVA_REACH, 0x0A0502U * (NOVA_SHOWN - age));
    draw_sprite(SPRITE_HERO, arena->hero, HERO_SIZE);
}

const scn_obj_type hero_type = {
    .struct_size = sizeof hero_type,
    .name = "hero",
    .category = {MOVE_HERO, DRAW_BY_DEPTH},
    .init = hero_init,
    .movement = hero_move,
    .on_contact = hero_touch,
    .draw = hero_draw,
};
