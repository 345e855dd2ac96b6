#!/bin/sh
# A C++ game links with scene-sdl2 where SDL's flags rename `main`, as they do for MinGW. A copy of
# this machine's sdl2.pc with that flag stands in for MinGW's.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require c++ pkg-config
pkg-config --exists sdl2 || skip "SDL2 is not installed"

mkdir renaming
sed '/^Cflags:/s/$/ -Dmain=SDL_main/' "$(pkg-config --variable=pcfiledir sdl2)/sdl2.pc" >renaming/sdl2.pc
export PKG_CONFIG_PATH="$work/renaming:$work/usr/lib/pkgconfig" SDL_VIDEODRIVER=dummy
cat >game.cpp <<'END'
#include <scene/backend/sdl2.h>
#include <SDL_error.h> // SDL's headers are still in reach.
int main() { return !scn_sdl2_create(nullptr) && *SDL_GetError(); }
END

install_library usr "$root" -Dsdl2=enabled
# shellcheck disable=SC2046 # A list of words.
c++ game.cpp $(pkg-config --cflags --libs scene-sdl2) -o game
./game

mkdir subprojects
copy_checkout subprojects/scene
cat >meson.build <<'END'
project('game', 'cpp', default_options: 'buildtype=plain')
subproject('scene', default_options: 'sdl2=enabled')
executable('game', 'game.cpp', dependencies: dependency('scene-sdl2'))
END
meson setup build
ninja -C build game
build/game
