#!/bin/sh
# What the Game Boy's build cannot do is refused, before it makes a ROM that crashes.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

gb_bank_option_255() {
    set -- "$root" -Dprofile=small -Dtests=disabled -Dexamples=disabled -Dsdl2=disabled
    fails 'maximum value 254' meson setup refused "$@" -Dgb_bank=255
    meson setup build "$@" -Dgb_bank=254
}

gbdk_pocket_and_duck() {
    set -- cc -fsyntax-only -I"$root/include" -Ibuild/include "$root/include/scene/backend/gbdk.h"
    "$@" -D__TARGET_gb
    for macro in __TARGET_ap __TARGET_duck ANALOGUEPOCKET MEGADUCK; do
        fails 'needs -msm83:gb' "$@" -D$macro
    done
}

gb_bank_option_255
gbdk_pocket_and_duck
