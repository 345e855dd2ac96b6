#!/bin/sh
# A Meson subproject, from a git URL and from the archive that meson dist makes.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require git

commit_checkout origin
meson setup origin/build origin -Dtests=disabled -Dexamples=disabled
meson dist -C origin/build --no-tests
archive=$(echo "$work"/origin/build/meson-dist/*.tar.xz)

# use_wrap FOLDER: builds a project with the wrap that it reads.
use_wrap() {
    mkdir -p "$1/subprojects"
    cp hello.c "$here/meson/meson.build" "$1"
    { cat && printf '[provide]\ndependency_names = scene\n'; } >"$1/subprojects/scene.wrap"
    meson setup "$1/build" "$1" --force-fallback-for=scene >setup.txt
    [ "$(grep -ciE '(cmocka|sdl2|doxygen).* found' setup.txt)" = 0 ]
    ninja -C "$1/build"
    runs_hello "$1/build/hello"
    find "$1/build/subprojects" -name '*.o' -o -name '*.a' >built.txt
    none_but '/src/libscene\.a' built.txt
}

use_wrap from-git <<END
[wrap-git]
url = file://$work/origin
revision = main
END

use_wrap from-archive <<END
[wrap-file]
directory = $(basename "$archive" .tar.xz)
source_url = file://$archive
source_filename = $(basename "$archive")
source_hash = $(cut -d ' ' -f 1 "$archive.sha256sum")
END
