#!/bin/sh
# An installation, used through pkg-config and, once moved, through CMake.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require pkg-config cmake make

install_library usr "$root"
[ -f usr/lib/libscene.a ]
[ ! -e usr/lib/libscene.so ]
# Installing builds no test and no example.
find usr-build -name '*.o' >built.txt
none_but '^usr-build/src/' built.txt

export PKG_CONFIG_PATH="$work/usr/lib/pkgconfig"
# shellcheck disable=SC2046 # Lists of words.
cc hello.c $(pkg-config --cflags --libs scene) -o hello
runs_hello ./hello
[ "$(pkg-config --static --libs-only-l scene | xargs)" = -lscene ]

# A module that the game never calls is not linked.
nm hello >symbols.txt
grep scn_update symbols.txt
[ "$(grep -cE 'scn_(body|stage|table|archive|debug|trace|headless)_' symbols.txt)" = 0 ]

mv usr moved
cp "$here/cmake/CMakeLists.txt" .
cmake -B cmake-build -DCMAKE_PREFIX_PATH="$work/moved" -DWANTED=1.0
cmake --build cmake-build
runs_hello cmake-build/hello
fails 'version: 1\.' cmake -B cmake-build -DWANTED=2.0
