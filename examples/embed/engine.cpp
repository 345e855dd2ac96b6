#include "engine.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace engine {

void log(const std::string &line) { std::puts(line.c_str()); }

void *Heap::allocate(std::size_t size) noexcept {
    void *memory = std::malloc(size);
    if (memory) in_use += size;
    return memory;
}

void Heap::release(void *memory, std::size_t size) noexcept {
    in_use -= size;
    std::free(memory);
}

static void slide(float &position, float &velocity) {
    position += velocity;
    if (position < 0) velocity = std::abs(velocity);
    if (position > Physics::side) velocity = -std::abs(velocity);
}

void Physics::step(const std::function<void(std::uint64_t, std::uint64_t)> &on_overlap) {
    for (Disc &disc : discs) {
        slide(disc.position.x, disc.velocity.x);
        slide(disc.position.y, disc.velocity.y);
    }
    for (auto a = discs.begin(); a != discs.end(); ++a)
        for (auto b = std::next(a); b != discs.end(); ++b)
            if (std::hypot(a->position.x - b->position.x, a->position.y - b->position.y) <
                a->radius + b->radius)
                on_overlap(a->owner, b->owner);
}

Window::Window() {
    if (SDL_Init(SDL_INIT_VIDEO) ||
        SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer))
        throw std::runtime_error(SDL_GetError());
    SDL_SetWindowTitle(window, "embed");
}

Window::~Window() {
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

bool Window::is_open() {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT) return false;
    return true;
}

void Window::look_at(const SDL_Rect &viewport, Vec centre) {
    SDL_RenderSetViewport(renderer, &viewport);
    origin = {centre.x - float(viewport.w) / 2, centre.y - float(viewport.h) / 2};
}

void Window::fill(Vec centre, Vec half_size, std::uint32_t rgb) {
    const SDL_FRect box{centre.x - half_size.x - origin.x, centre.y - half_size.y - origin.y,
                        2 * half_size.x, 2 * half_size.y};
    SDL_SetRenderDrawColor(renderer, Uint8(rgb >> 16), Uint8(rgb >> 8), Uint8(rgb), 255);
    SDL_RenderFillRectF(renderer, &box);
}

void Window::save(const char *path) {
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface *)> picture(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_BGR24),
        SDL_FreeSurface);
    SDL_RenderSetViewport(renderer, nullptr);
    if (!picture ||
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_BGR24, picture->pixels,
                             picture->pitch) ||
        SDL_SaveBMP(picture.get(), path))
        throw std::runtime_error(SDL_GetError());
}

void Window::present() {
    SDL_RenderPresent(renderer);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
}

} // namespace engine
