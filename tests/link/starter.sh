#!/bin/sh
# Copies the starter game out of an installation, and builds it for the desktop.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require make pkg-config
pkg-config --exists sdl2 || skip "SDL2 is not installed"

install_library usr "$root" -Dsdl2=enabled
export PATH="$work/usr/bin:$PATH" PKG_CONFIG_PATH="$work/usr/lib/pkgconfig"
cp -r usr/share/scene/starter 'my game'
cd 'my game'
make CFLAGS='-Wall -Wextra -Werror'
make --question

# It runs until it is stopped, which SDL takes as a wish to quit.
SDL_VIDEODRIVER=dummy timeout 3 build/game 2>errors.txt || status=$?
[ "${status-0}" = 124 ]
[ ! -s errors.txt ]

# The Makefile finds new files, however old they are, and follows a map to its tiles.
cp -p assets/level.tmx assets/cave.tmx
cp -p assets/sprites/coin.png assets/sprites/bat.png
make
grep cave_objects build/maps.h
grep SPRITES_FRAME_BAT build/sprites.h
make --dry-run --what-if=assets/tiles.png | grep 'scene-pack map'

fails 'Set SCENE_GB' make gb GBDK_HOME=somewhere
