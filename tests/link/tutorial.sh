#!/bin/sh
# Follows docs/tutorial.md in an empty folder, then links the same game to an installation.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require git cmake make
pkg-config --exists sdl2 || skip "SDL2 is not installed"

blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$root/docs/tutorial.md"; }

commit_checkout origin
mkdir -p game/subprojects
cd game
blocks meson >meson.build
blocks ini | sed "s|URL-OF-THE-REPOSITORY|file://$work/origin|" >subprojects/scene.wrap
blocks c >catch.c
# With no key pressed, only the first apple falls into the basket.
blocks sh | SDL_VIDEODRIVER=dummy sh -e >output.txt
grep -x 'Apples caught: 1' output.txt

install_library usr "$root" -Dsdl2=enabled -Ddefault_library=shared
# shellcheck disable=SC2046 # A list of words.
cc catch.c $(PKG_CONFIG_PATH="$work/usr/lib/pkgconfig" pkg-config --cflags --libs scene-sdl2)
sed 's/hello/catch/g; s/scene::scene/scene::sdl2/' "$here/cmake/CMakeLists.txt" >CMakeLists.txt
cmake -B cmake-build -DCMAKE_PREFIX_PATH="$work/usr"
cmake --build cmake-build
