// The engine's own loop, which drives two managers and gives them no backend.
#include "drone.hpp"
#include "game.hpp"
#include "plugin.hpp"

#include <cmath>
#include <cstdio>
#include <memory>
#include <stdexcept>

namespace {

using Manager = std::unique_ptr<scn_manager, scn_result (*)(scn_manager *)>;

Manager make_manager(Game &game, engine::Heap &heap) {
    scn_config config{};
    config.struct_size = sizeof config;
    config.user = &game;
    config.allocator_user = &heap;
    config.allocate = [](void *user, scn_size size) {
        return static_cast<engine::Heap *>(user)->allocate(size);
    };
    config.release = [](void *user, void *memory, scn_size size) {
        static_cast<engine::Heap *>(user)->release(memory, size);
    };
    Manager manager(scn_manager_create(&config), scn_manager_destroy);
    if (!manager) throw std::bad_alloc();
    return manager;
}

void check(const Manager &manager, scn_result (*call)(scn_manager *)) {
    if (call(manager.get()) != SCN_OK) throw std::runtime_error(scn_last_message(manager.get()));
}

std::filesystem::path beside_program(const char *name) {
    const std::unique_ptr<char, void (*)(void *)> folder(SDL_GetBasePath(), SDL_free);
    if (!folder) throw std::runtime_error(SDL_GetError());
    return std::filesystem::u8path(folder.get()) / name;
}

void log_heading(scn_manager *m, scn_obj drone) {
    const float angle = static_cast<const Flight *>(scn_data(m, drone))->angle;
    engine::log("the drone has turned by " + std::to_string(std::lround(angle * 180 / 3.14159F)) +
                " degrees in frame " + std::to_string(scn_frame(m)));
}

void play(engine::Heap &heap, bool demo, const char *screenshot) {
    Game game;
    DronePlugin plugin;
    const Manager arena = make_manager(game, heap), hud = make_manager(game, heap);
    check(arena, start_arena);
    check(hud, start_hud);
    plugin.load(arena.get(), beside_program("drone.plugin"));
    const Flight start{100, 120, 0};
    const scn_obj drone = scn_obj_spawn(arena.get(), OBJ_DRONE, &start, sizeof start);
    while ((game.coins > 0 || !demo) && game.window.is_open()) {
        if (!demo) plugin.reload_if_rebuilt(arena.get());
        if (demo && scn_frame(arena.get()) == 100) { // A second build stands in for an edit.
            log_heading(arena.get(), drone);
            plugin.load(arena.get(), beside_program("drone-edited.plugin"));
        }
        check(arena, scn_update);
        check(hud, scn_update);
        check(arena, scn_draw);
        check(hud, scn_draw);
        if (screenshot && scn_frame(arena.get()) == 120) game.window.save(screenshot);
        game.window.present();
        if (!demo) SDL_Delay(16);
    }
    log_heading(arena.get(), drone);
    engine::log(std::to_string(game.scores[0]) + " to " + std::to_string(game.scores[1]));
}

} // namespace

int main(int argc, char **argv) try {
    bool demo = false;
    const char *screenshot = nullptr;
    for (int i = 1; i < argc; i++) {
        if (argv[i] == std::string("--demo"))
            demo = true;
        else if (argv[i] == std::string("--screenshot") && i + 1 < argc)
            screenshot = argv[++i];
        else
            throw std::runtime_error("usage: embed [--demo] [--screenshot FILE.bmp]");
    }
    if (demo) SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);

    engine::Heap heap;
    play(heap, demo, screenshot);
    engine::log(std::to_string(heap.bytes_in_use()) + " bytes are left on the engine's heap");
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
