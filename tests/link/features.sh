#!/bin/sh
# The small profile works with each feature off, and SDCC compiles it with all of them off.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require sdcc

all_off=
for feature in nerves messages groups names observer anim_lists; do
    all_off="$all_off -D$feature=false"
    install_library $feature "$root" -Dprofile=small -D$feature=false
    cc hello.c -I$feature/include -Wl,--whole-archive $feature/lib/libscene.a -Wl,--no-whole-archive
    runs_hello ./a.out
done

# shellcheck disable=SC2086 # A list of words.
install_library bare "$root" -Dprofile=small -Dgb=enabled $all_off
cc hello.c -Ibare/include bare/lib/libscene.a
runs_hello ./a.out
[ -s bare/lib/libscene.lib ]
