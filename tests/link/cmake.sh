#!/bin/sh
# The CMake package. An argument picks the cases whose names start with it.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require cmake make pkg-config
pkg-config --exists sdl2 || skip "SDL2 is not installed"

install_library full "$root" -Dsdl2=enabled
cp -r full plain
rm plain/lib/libscene-sdl2.a
cp "$here/cmake/CMakeLists.txt" .

# look PREFIX CODE OPTION...: runs CMake code in a new project. It needs no compiler, and is quick.
look() {
    rm -rf look
    mkdir look
    printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(look NONE)' \
        "set(CMAKE_LIBRARY_ARCHITECTURE $(cc -print-multiarch))" "$2" >look/CMakeLists.txt
    prefix=$1
    shift 2
    cmake -S look -B look/build -DCMAKE_PREFIX_PATH="$work/$prefix" "$@"
}

# must CONDITION: CMake code that fails unless it holds.
must() { printf '\nif(NOT (%s))\n  message(FATAL_ERROR "not so")\nendif()\n' "$1"; }

builds_hello() {
    cmake -B hello-build "$@"
    cmake --build hello-build --verbose >built.txt
    runs_hello hello-build/hello
}

cmake_symlinked_lib() {
    mkdir merged apart
    cp -r plain merged/usr
    ln -s usr/lib merged/lib
    builds_hello -DCMAKE_PREFIX_PATH="$work/merged"
    grep -F "$(realpath merged/usr/include)" built.txt

    # Here only the libraries have moved, and the headers stay beside the link.
    cp -r plain apart/prefix
    mv apart/prefix/lib apart/disk
    ln -s ../disk apart/prefix/lib
    rm -r hello-build
    builds_hello -DCMAKE_PREFIX_PATH="$work/apart/prefix"
}

cmake_scene_dir_changed() {
    builds_hello -Dscene_DIR="$work/plain/lib/cmake/scene"
    builds_hello -Dscene_DIR="$work/full/lib/cmake/scene"
    grep -F /full/lib/libscene.a built.txt
    [ "$(grep -cF /plain/ built.txt)" = 0 ]
}

cmake_components() {
    look full "find_package(scene REQUIRED COMPONENTS sdl2) $(must 'scene_sdl2_FOUND AND TARGET scene::sdl2')"
    look plain "find_package(scene REQUIRED OPTIONAL_COMPONENTS sdl2) $(must 'NOT scene_sdl2_FOUND')"
    fails 'sdl2 is not installed' look plain 'find_package(scene REQUIRED COMPONENTS sdl2)'
    fails 'no component nonsense' look full 'find_package(scene REQUIRED COMPONENTS nonsense)'
    look plain "find_package(scene REQUIRED)
        find_package(scene COMPONENTS sdl2) $(must 'NOT scene_FOUND')
        find_package(scene) $(must scene_FOUND)"
}

cmake_sdl2_missing() {
    without=-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
    look full "find_package(scene REQUIRED) $(must 'TARGET scene::scene AND NOT TARGET scene::sdl2')" $without
    fails 'needs SDL2' look full 'find_package(scene REQUIRED COMPONENTS sdl2)' $without
    # A game may build SDL itself.
    look full "add_library(SDL2::SDL2 INTERFACE IMPORTED)
        find_package(scene REQUIRED COMPONENTS sdl2)" $without
}

cmake_version_range() {
    cp -r plain later
    sed -i '/^set(PACKAGE_VERSION "/s/".*"/"1.5.0"/' later/lib/cmake/scene/scene-config-version.cmake
    for range in 1.0 1.0...1.5 '1.0...<1.6' '1.5...<3'; do
        look later "find_package(scene $range REQUIRED)"
    done
    for range in '1.0...<1.2' 1.0...1.4 '1.0...<1.5' 1.6...2; do
        fails 'version: 1\.5' look later "find_package(scene $range REQUIRED)"
    done
}

cmake_pointer_size() {
    size=$(($(getconf LONG_BIT) / 8))
    look plain 'find_package(scene REQUIRED)' -DCMAKE_SIZEOF_VOID_P=$size
    fails "pointers of $size bytes" look plain 'find_package(scene REQUIRED)' \
        -DCMAKE_SIZEOF_VOID_P=$((12 - size))
}

for name in symlinked_lib scene_dir_changed components sdl2_missing version_range pointer_size; do
    rm -rf hello-build
    case $name in "${1-}"*) "cmake_$name" ;; esac
done
