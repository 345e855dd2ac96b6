# shellcheck shell=sh disable=SC2154 # common.sh comes first.

has_libogc() {
    [ -x "${DEVKITPRO-}/devkitPPC/bin/powerpc-eabi-gcc" ] &&
        [ -f "$DEVKITPRO/libogc/include/gccore.h" ]
}

# build_consoles: fills build/gamecube and build/wii, and tells the tests in tests/ogc.
build_consoles() {
    need make python3-pil
    DEVKITPRO=$(cd "$DEVKITPRO" && pwd)
    # Meson reads a cross file only once, so each place gets a file of its own.
    place=$root/build/devkitpro-$(echo "$DEVKITPRO" | cksum | cut -d ' ' -f 1).ini
    mkdir -p "$root/build"
    [ -f "$place" ] || printf "[constants]\ndevkitpro = '%s'\n" "$DEVKITPRO" >"$place"
    for console in gamecube wii; do
        configure $console --cross-file="$root/tools/cross/$console.ini" --cross-file="$place" \
            -Dexamples=enabled
        quietly ninja -C "$root/build/$console" all test-programs
    done
    export DEVKITPRO CONSOLE_BUILDS="$root/build"
}
