#!/bin/sh
# Compares the ABI with the baseline in abi/, or with the argument `record` replaces that.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require abidw abidiff
[ "$(uname -sm)" = 'Linux x86_64' ] || skip "the baseline is for x86-64 Linux"

# describe NAME SOURCE: writes NAME.xml for types and functions, and NAME.txt for constants.
describe() {
    CC=gcc install_library "$1" "$2" -Ddefault_library=shared
    abidw --headers-dir "$2/include" --drop-private-types --exported-interfaces-only --no-show-locs \
        --no-corpus-path --no-comp-dir-path --short-locs --no-parameter-names --no-elf-needed \
        --type-id-style hash --out-file "$1.xml" "$1/lib/libscene.so"
    include_all "$1" | cc -E -dM -I"$1/include" - | grep -E '^#define SCN_\w+ [^ ]' |
        grep -vE 'SCN_VERSION_(MINOR|PATCH) [0-9]' | sort >"$1.txt"
}

matches_baseline() {
    abidiff --no-added-syms "$here/abi/libscene.xml" "$1.xml" &&
        ! grep -vxFf "$1.txt" "$here/abi/constants.txt"
}

describe present "$root"
if [ "${1-}" = record ]; then
    cp present.xml "$here/abi/libscene.xml"
    cp present.txt "$here/abi/constants.txt"
    exit
fi
matches_baseline present

# The check must notice two fields that change places, and a constant that changes its number.
copy_checkout changed-source
sed -i '/scn_callback start;/{h;d}; /scn_callback update;/G' changed-source/include/scene/stack.h
describe reordered changed-source
fails "update' offset changed" matches_baseline reordered
sed -i 's/SCN_ERR_IO .*/SCN_ERR_IO (-99)/' present.txt
fails SCN_ERR_IO matches_baseline present
