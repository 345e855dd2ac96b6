#include "plugin.hpp"
#include "drone.hpp"
#include "game.hpp"

#include <random>
#include <stdexcept>

namespace fs = std::filesystem;

// A system opens each path only once, and may lock the file, so this opens a copy.
static std::shared_ptr<void> open_copy(const fs::path &path) {
    fs::path copy = path;
    copy += "." + std::to_string(std::random_device()());
    fs::copy_file(path, copy);
    std::shared_ptr<void> library(SDL_LoadObject(copy.u8string().c_str()), [copy](void *handle) {
        SDL_UnloadObject(handle);
        std::error_code ignored;
        fs::remove(copy, ignored);
    });
    if (!library) throw std::runtime_error(SDL_GetError());
    return library;
}

static void draw_drone(scn_manager *m, void *data) {
    const Flight &flight = *static_cast<Flight *>(data);
    static_cast<Game *>(scn_user(m))->window.fill({flight.x, flight.y}, {7, 3}, 0xE8E8F0);
}

void DronePlugin::load(scn_manager *m, const fs::path &path) {
    source = path;
    built = fs::last_write_time(path);
    const std::shared_ptr<void> fresh = open_copy(path);
    void *describe = SDL_LoadFunction(fresh.get(), "describe_drone");
    if (!describe) throw std::runtime_error(SDL_GetError());

    scn_obj_type type{};
    type.struct_size = sizeof type;
    type.data_size = sizeof(Flight);
    type.category[SCN_LIST_DRAW] = PASS_SOLID;
    type.draw = draw_drone;
    reinterpret_cast<decltype(&describe_drone)>(describe)(&type);
    const scn_result result =
        library ? scn_obj_replace_type(m, OBJ_DRONE, &type) : scn_obj_register(m, OBJ_DRONE, &type);
    if (result != SCN_OK) throw std::runtime_error(scn_last_message(m));
    library = fresh; // Only now is the old code unloaded.
}

void DronePlugin::reload_if_rebuilt(scn_manager *m) try {
    std::error_code missing;
    const auto written = fs::last_write_time(source, missing);
    // The linker may still be writing a file that is new.
    const bool settled = written < fs::file_time_type::clock::now() - std::chrono::seconds(1);
    if (missing || written == built || !settled) return;
    load(m, source);
    engine::log("the drone has new code");
} catch (const std::exception &error) {
    engine::log(std::string("the drone keeps its old code: ") + error.what());
}
