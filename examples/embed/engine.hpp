// An engine that was there before libscene, and knows nothing of it.
#ifndef ENGINE_HPP
#define ENGINE_HPP

#include <SDL.h>
#include <cstdint>
#include <functional>
#include <list>
#include <string>

namespace engine {

struct Vec {
    float x, y;
};

void log(const std::string &line);

// An allocator that keeps accounts.
class Heap {
  public:
    void *allocate(std::size_t size) noexcept;
    void release(void *memory, std::size_t size) noexcept;
    std::size_t bytes_in_use() const { return in_use; }

  private:
    std::size_t in_use = 0;
};

// Discs that slide in a square, and bounce off its sides.
class Physics {
  public:
    static constexpr float side = 320;
    struct Disc {
        Vec position, velocity;
        float radius;
        std::uint64_t owner;
    };
    using Body = std::list<Disc>::iterator;

    Body add(const Disc &disc) { return discs.insert(discs.end(), disc); }
    void remove(Body body) { discs.erase(body); }
    // Bodies must not be removed while it reports the pairs that overlap.
    void step(const std::function<void(std::uint64_t, std::uint64_t)> &on_overlap);

  private:
    std::list<Disc> discs;
};

class Window {
  public:
    static constexpr int width = 640, height = 360;

    Window();
    ~Window();
    Window(const Window &) = delete;
    Window &operator=(const Window &) = delete;

    bool is_open();
    // Draws from now on into that part of the window, with `centre` in its middle.
    void look_at(const SDL_Rect &viewport, Vec centre);
    void fill(Vec centre, Vec half_size, std::uint32_t rgb);
    void save(const char *path);
    void present();

  private:
    SDL_Window *window = nullptr;
    SDL_Renderer *renderer = nullptr;
    Vec origin{};
};

} // namespace engine

#endif
