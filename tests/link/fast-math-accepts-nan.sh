#!/bin/sh
# A game that compiles scene.c with -ffast-math still has rows refused that are not finite.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

meson setup build "$root" -Dtests=disabled -Dexamples=disabled -Dsdl2=disabled
python3 "$root/tools/amalgamate.py" build .
cc -std=c99 -O1 -ffast-math -c scene.c
cc -std=c99 -I"$root/include" -Ibuild/include "$here/not_finite.c" scene.o -o not-finite
./not-finite
