// The engine's own loop, which drives two managers and gives them no backend.
#include "game.hpp"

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

void play(engine::Heap &heap, bool demo, const char *screenshot) {
    Game game;
    const Manager arena = make_manager(game, heap), hud = make_manager(game, heap);
    check(arena, start_arena);
    check(hud, start_hud);
    while (game.coins > 0 && game.window.is_open()) {
        check(arena, scn_update);
        check(hud, scn_update);
        check(arena, scn_draw);
        check(hud, scn_draw);
        if (screenshot && scn_frame(arena.get()) == 120) game.window.save(screenshot);
        game.window.present();
        if (!demo) SDL_Delay(16);
    }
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
