#include "game.hpp"
#include "wrap.hpp"

#include <cmath>

namespace {

using engine::Vec;
using engine::Window;

enum : scn_id { MSG_TOUCHED };
constexpr std::uint32_t player_colors[] = {0xE0503C, 0x3C8CE0};
constexpr int bar_height = 20, view_width = Window::width / 2;

Game &game(scn_manager *m) { return *static_cast<Game *>(scn_user(m)); }

// Holds a disc in the engine's physics for as long as it lives, and draws it in both passes.
class Actor {
  public:
    Actor(scn_manager *m, Vec position, float radius, std::uint32_t rgb)
        : physics(game(m).physics), body(physics.add({position, {}, radius, scn_self(m)})),
          color(rgb) {
        scn_list_add_draw(m, scn_self(m), PASS_SOLID);
    }
    ~Actor() { physics.remove(body); }
    Actor(const Actor &) = delete;
    Actor &operator=(const Actor &) = delete;

    Vec position() const { return body->position; }
    void set_velocity(Vec velocity) { body->velocity = velocity; }

    void draw(scn_manager *m) const {
        const bool shadow = scn_list_category(m, SCN_LIST_DRAW) == PASS_SHADOW;
        const float offset = shadow ? 4 : 0;
        game(m).window.fill({position().x + offset, position().y + offset},
                            {body->radius, body->radius}, shadow ? 0x16301E : color);
    }

  private:
    engine::Physics &physics;
    engine::Physics::Body body;
    std::uint32_t color;
};

template <class T> T &object(scn_manager *m, scn_obj obj) {
    return *static_cast<T *>(scn_data(m, obj));
}

struct Coin : Actor {
    using Setup = Vec;
    Coin(scn_manager *m, Vec place) : Actor(m, place, 5, 0xF0D040) { game(m).coins++; }
};

struct Ship : Actor {
    using Setup = int;
    int player;

    Ship(scn_manager *m, int number)
        : Actor(m, {20 + 280 * float(number), 20 + 200 * float(number)}, 10, player_colors[number]),
          player(number) {}

    void chase_nearest_coin(scn_manager *m) {
        scn_obj coins[16];
        float nearest = INFINITY;
        const scn_count count = scn_obj_find_by_type(m, OBJ_COIN, coins, 16);
        for (scn_count i = 0; i < count; i++) {
            const Vec coin = object<Coin>(m, coins[i]).position();
            const Vec way{coin.x - position().x, coin.y - position().y};
            const float distance = std::hypot(way.x, way.y);
            if (distance >= nearest) continue;
            nearest = distance;
            set_velocity({way.x / distance, way.y / distance});
        }
    }
};

struct ScoreBar {
    using Setup = int;
    int player;

    ScoreBar(scn_manager *, int number) : player(number) {}

    void draw(scn_manager *m) const {
        Window &window = game(m).window;
        window.look_at({player * view_width, 0, view_width, bar_height}, {view_width / 2.0F, 0});
        for (int i = 0; i < game(m).scores[player]; i++)
            window.fill({12 + 16 * float(i), 0}, {6, 6}, player_colors[player]);
    }
};

// The removal is deferred, since the engine is walking its bodies. Messages to the coin fail from
// now on, so only one ship gets it.
scn_result coin_touched(scn_manager *m, void *, const scn_message *message) {
    return guard(m, [=] {
        const int player = object<Ship>(m, *static_cast<const scn_obj *>(message->payload)).player;
        scn_obj_remove_deferred(m, scn_self(m));
        game(m).scores[player]++;
        game(m).coins--;
        engine::log("player " + std::to_string(player + 1) + " takes a coin");
    });
}

scn_result arena_init(scn_manager *m, void *) {
    for (int player : {0, 1})
        if (!scn_obj_spawn(m, OBJ_SHIP, &player, sizeof player)) return scn_last_error(m);
    for (int i = 0; i < 9; i++) {
        const Vec place{float(40 + i * 97 % 250), float(30 + i * 61 % 260)};
        if (!scn_obj_spawn(m, OBJ_COIN, &place, sizeof place)) return scn_last_error(m);
    }
    return SCN_OK;
}

void arena_collide(scn_manager *m, void *) {
    game(m).physics.step([m](scn_obj older, scn_obj younger) {
        if (scn_type_id(m, older) == OBJ_SHIP)
            scn_send(m, younger, MSG_TOUCHED, &older, sizeof older);
    });
}

// [split]
void arena_draw(scn_manager *m, void *) {
    constexpr float half = engine::Physics::side / 2;
    Window &window = game(m).window;
    scn_obj ships[2];
    const int count = int(scn_obj_find_by_type(m, OBJ_SHIP, ships, 2));
    for (int player = 0; player < count; player++) {
        window.look_at(
            {player * view_width + 2, bar_height, view_width - 4, Window::height - bar_height},
            object<Ship>(m, ships[player]).position());
        window.fill({half, half}, {half, half}, 0x2C5C3A);
        scn_list_run(m, SCN_LIST_DRAW, PASS_SHADOW, PASS_SHADOW);
        scn_list_run(m, SCN_LIST_DRAW, PASS_SOLID, PASS_SOLID);
    }
}
// [split]

scn_result hud_init(scn_manager *m, void *) {
    for (int player : {0, 1})
        if (!scn_obj_spawn(m, OBJ_SCORE_BAR, &player, sizeof player)) return scn_last_error(m);
    return SCN_OK;
}

scn_result start(scn_manager *m, scn_scene_type scene) {
    scene.struct_size = sizeof scene;
    scn_scene_register(m, 0, &scene);
    return scn_scene_set(m, scn_scene_create(m, 0, nullptr, 0));
}

} // namespace

scn_result start_arena(scn_manager *m) {
    scn_obj_type ship = obj_type<Ship>("Ship"), coin = obj_type<Coin>("Coin");
    ship.movement = method<&Ship::chase_nearest_coin, Ship>;
    coin.on_message = coin_touched;
    scn_obj_register(m, OBJ_SHIP, &ship);
    scn_obj_register(m, OBJ_COIN, &coin);

    scn_scene_type arena{};
    arena.manual_lists = 1 << SCN_LIST_DRAW;
    arena.init = arena_init;
    arena.collide = arena_collide;
    arena.draw = arena_draw;
    return start(m, arena);
}

scn_result start_hud(scn_manager *m) {
    const scn_obj_type bar = obj_type<ScoreBar>("ScoreBar");
    scn_obj_register(m, OBJ_SCORE_BAR, &bar);

    scn_scene_type hud{};
    hud.init = hud_init;
    return start(m, hud);
}
