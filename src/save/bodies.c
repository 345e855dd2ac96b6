/* Bodies, with how they move and look, and their contacts. */
#include "../play/animation/animation.h"
#include "../play/contact/contact.h"
#include "save.h"

#define PART_BODY 1
#define PART_VELOCITY 2
#define PART_LOOK 4
#define PART_WALKER 8

/* The steps themselves are saved, since their address cannot be. A file numbers the latest few. */
#define KNOWN_ANIMATIONS 32
struct animations {
    struct animation {
        const scn_animation_step *steps;
        uint32_t length; /* without the end */
    } known[KNOWN_ANIMATIONS];
    uint32_t count;
};

static struct animation describe_animation(SAVING, node_ref n, const scn_animation_step *steps) {
    uint32_t length = 0;
    while (steps && steps[length].updates) ++length;
    FIELD(length, INDEX_LIMIT);
    size_t size = (length + 1) * sizeof *steps;
    if (steps) {
        scn__save_put(s, steps, size);
        return (struct animation){steps, length};
    }
    steps = (const scn_animation_step *)scn__save_take(s, size);
    for (uint32_t i = 0; i <= length && REQUIRE(length && !steps[i].updates == (i == length));) ++i;
    void *copy = s->failure ? NULL : scn__pool_keep(m, &SCENE(SCENE_OF(n), pool), size);
    if (ACCEPT(copy != NULL)) scn__bytes_copy(copy, steps, size);
    return (struct animation){copy, length};
}

static struct animation save_steps(SAVING, struct animations *all, node_ref n) {
    const scn_animation_step *steps = s->loading ? NULL : PLAYER(n)->first;
    uint32_t known = all->count < KNOWN_ANIMATIONS ? all->count : KNOWN_ANIMATIONS, number = 0;
    for (uint32_t i = 0; steps && !number && i != known; ++i)
        if (scn__same_steps(steps, all->known[i].steps)) number = i + 1;
    if (FIELD(number, known)) return all->known[number - 1];
    return all->known[all->count++ % KNOWN_ANIMATIONS] = describe_animation(SV, n, steps);
}

static void save_player(SAVING, struct animations *all, node_ref n) {
    if (s->loading && !ACCEPT(PLAYER_RESERVE(n))) return;
    struct player *player = PLAYER(n);
    struct animation animation = save_steps(SV, all, n);
    uint32_t next =
        NUMBER(!s->loading && player->next ? (uint32_t)(player->next - player->first) : 0,
               animation.length);
    if (next) FIELD(player->time_left, UINT8_MAX);
    if (!s->loading || s->failure) return;
    player->first = animation.steps;
    player->next = next ? animation.steps + next : NULL;
    player->is_copy = 1;
    LATE_ATTACH();
    LATE.animate = scn__animations_run;
}

static void save_look(SAVING, struct animations *all, node_ref n) {
    struct look *look = LOOK(n);
    if (s->loading) scn__automatic_attach(m, n);
    FIELD(look->style, UINT8_MAX);
    FIELD(look->frame, UINT8_MAX);
    FIELD(look->attributes, UINT8_MAX);
    if (look->style & LOOK_PLAYS) save_player(SV, all, n);
}

static void save_velocity(SAVING, node_ref n) {
    struct velocity velocity = *VELOCITY(n);
    SIGNED_FIELD(velocity.delta[0], MAX_SPEED);
    SIGNED_FIELD(velocity.delta[1], MAX_SPEED);
    FIELD(velocity.at_wall, UINT8_MAX);
    if (s->loading)
        (void)ACCEPT(!scn_body_set_velocity(m, HANDLE(n), velocity.delta[0], velocity.delta[1],
                                            velocity.at_wall));
}

static void save_walker(SAVING, node_ref n) {
    struct walker walker = {0};
    if (!s->loading) walker = *WALKER(n);
    uint8_t options = NUMBER(walker.options & WALK_OPTIONS, WALK_OPTIONS);
    scn_bool went_left = NUMBER((walker.options & WALK_WENT_LEFT) != 0, 1);
    FIELD(walker.hits, UINT8_MAX);
    SIGNED_FIELD(walker.gravity, MAX_SPEED);
    SIGNED_FIELD(walker.top_speed, MAX_SPEED);
    if (!s->loading ||
        !ACCEPT(!scn_body_set_walk(m, HANDLE(n), walker.gravity, walker.top_speed, options)))
        return;
    WALKER(n)->hits = walker.hits;
    if (went_left) WALKER(n)->options |= WALK_WENT_LEFT;
}

static scn_bool save_box(SAVING, node_ref n) {
    if (s->loading && !ACCEPT((G.hooks.play || scn__play_open(m)) && scn__body_reserve(m, n)))
        return 0;
    struct body *body = BODY(n);
    for (int axis = 0; axis != 2; ++axis) {
        body->span[axis].size = 1 + NUMBER(body->span[axis].size - 1, MAX_PIXEL - 1);
        SIGNED_FIELD(body->span[axis].at, SCN_MAX_COORD);
        if (!REQUIRE(BODY_FITS(body->span[axis].at, BODY_EXTENT(body, axis)))) return 0;
    }
    scn_flags layers = NUMBER(body->layers, UINT32_MAX), mask = NUMBER(body->mask, UINT32_MAX);
    if (s->loading) scn__body_set_layers(m, n, layers, mask);
    return 1;
}

static uint8_t parts_of(scn_manager *m, node_ref n) {
    if (!HAS_BODY(n)) return 0;
    const struct velocity *velocity = VELOCITY(n);
    return PART_BODY |
           (velocity->delta[0] || velocity->delta[1] || velocity->at_wall ? PART_VELOCITY : 0) |
           (LOOK(n)->style ? PART_LOOK : 0) | (IS_WALKER(n) ? PART_WALKER : 0);
}

/* After a while, the spawn order has nothing to do with the order in memory. */
static void prefetch_object(scn_manager *m, node_link link) {
    PREFETCH(AT(link));
    if (!G.hooks.play || !HAS_BODY_PAGE(link)) return;
    PREFETCH(BODY_AT(link));
    PREFETCH(MOTION_AT(link));
}

void scn__save_bodies(SAVING, node_ref scene) {
    struct animations all = {0};
    EACH_OBJECT(n, scene) {
        prefetch_object(m, n->next);
        uint8_t parts = NUMBER(s->loading ? 0 : parts_of(m, n), 2 * PART_WALKER - 1);
        if (!parts || !save_box(SV, n)) continue;
        if (parts & PART_VELOCITY) save_velocity(SV, n);
        if (parts & PART_LOOK) save_look(SV, &all, n);
        if (parts & PART_WALKER) save_walker(SV, n);
    }
}

/* Either may have lost its body since the two met. */
static void load_contact(SAVING, node_ref older, node_ref younger, uint8_t heard) {
    if (!REQUIRE(older && younger && older->scene == younger->scene &&
                 older->serial < younger->serial) ||
        !ACCEPT(scn__play_attach(m) && scn__body_reserve(m, older) &&
                scn__body_reserve(m, younger)))
        return;
    PLAY.contacts[PLAY.contact_count++] =
        (struct contact){.node = {LINK(older), LINK(younger)}, .heard = heard};
}

void scn__save_contacts(SAVING) {
    uint32_t count = 0, total = G.hooks.play && !s->loading ? PLAY.contact_count : 0;
    for (uint32_t i = 0; i != total; ++i)
        count += PLAY.contacts[i].node[0] && PLAY.contacts[i].node[1];
    if (!FIELD(count, SCN_MAX_CONTACTS)) return;
    if (s->loading && !(REQUIRE(G.height && count <= (size_t)(s->end - s->at)) &&
                        ACCEPT(scn__play_attach(m) && scn__contacts_grow(m, count))))
        return;
    for (const struct contact *contact = PLAY.contacts; count && !s->failure; ++contact) {
        if (!s->loading && !(contact->node[0] && contact->node[1])) continue;
        node_ref older = scn__save_node(s, FOLLOW(contact->node[0]), KIND_OBJECT);
        node_ref younger = scn__save_node(s, FOLLOW(contact->node[1]), KIND_OBJECT);
        uint8_t heard = NUMBER(contact->heard, 2 * CONTACT_BROKEN - 1);
        if (s->loading) load_contact(SV, older, younger, heard);
        --count;
    }
    if (s->loading) scn__contacts_compact(m, 0);
}
