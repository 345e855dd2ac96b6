#!/bin/sh
# The two merged files are all that a compiler needs, in either profile.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

sed -i 's|<scene/scene.h>|"scene.h"|' hello.c
for profile in large small; do
    meson setup $profile "$root" -Dprofile=$profile -Dtests=disabled -Dexamples=disabled
    python3 "$root/tools/amalgamate.py" $profile .
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror hello.c scene.c -o hello
    runs_hello ./hello
done
