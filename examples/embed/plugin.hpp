// The drone's type, whose movement lies in a shared library that can change while the game runs.
#ifndef PLUGIN_HPP
#define PLUGIN_HPP

#include <filesystem>
#include <memory>
#include <scene/scene.h>

// It must outlive the manager, or at least the type.
class DronePlugin {
  public:
    // The first call registers the type, and each later one replaces it.
    void load(scn_manager *m, const std::filesystem::path &path);
    void reload_if_rebuilt(scn_manager *m);

  private:
    std::shared_ptr<void> library;
    std::filesystem::path source;
    std::filesystem::file_time_type built;
};

#endif
