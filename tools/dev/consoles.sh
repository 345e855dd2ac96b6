# shellcheck shell=sh disable=SC2154 # common.sh comes first.

# build_consoles: fills build/gamecube and build/wii, and tells the tests in tests/ogc.
build_consoles() {
    if [ ! -x "${DEVKITPRO-}/devkitPPC/bin/powerpc-eabi-gcc" ] ||
        [ ! -f "$DEVKITPRO/libogc/include/gccore.h" ]; then
        cat >&2 <<END
This needs devkitPPC and libogc, and DEVKITPRO (now "${DEVKITPRO-}") does not lead to them.
Follow https://devkitpro.org/wiki/Getting_Started, install the groups gamecube-dev and wii-dev,
and set DEVKITPRO, usually to /opt/devkitpro.
END
        exit 1
    fi
    need make python3-pil
    DEVKITPRO=$(cd "$DEVKITPRO" && pwd)
    # Meson reads a cross file only once, so each place gets a file of its own.
    place=$root/build/devkitpro-$(echo "$DEVKITPRO" | cksum | cut -d ' ' -f 1).ini
    mkdir -p "$root/build"
    [ -f "$place" ] || printf "[constants]\ndevkitpro = '%s'\n" "$DEVKITPRO" >"$place"
    for console in gamecube wii; do
        configure $console --cross-file="$root/tools/cross/$console.ini" --cross-file="$place"
        quietly ninja -C "$root/build/$console" all test-programs
    done
    export DEVKITPRO CONSOLE_BUILDS="$root/build"
}
