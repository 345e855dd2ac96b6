#!/bin/sh
# What the headers and the static library promise a host, in both profiles.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require c++ clang

check_headers_stand_alone() {
    find "$1/include" -name '*.h' >headers.txt
    strict="-Wall -Wextra -Wpedantic -Wundef -Werror -fsyntax-only -I$1/include"
    while read -r header; do
        echo "#include <${header#*/include/}>
int anything;" >"alone-$(basename "$header" .h).c"
    done <headers.txt
    # shellcheck disable=SC2086 # A list of words.
    cc -std=c99 $strict alone-*.c
    # shellcheck disable=SC2086
    c++ -x c++ -std=c++11 $strict alone-*.c
}

check_names() {
    nm -g --defined-only -j "$1/lib/libscene.a" | grep -v -e '^$' -e ':$' >symbols.txt
    none_but '^scn_' symbols.txt
    grep -rhoE 'scn_\w+' "$1/include" >public.txt
    grep -vxFf public.txt symbols.txt >internal.txt
    none_but '^scn__' internal.txt
    # The other macros rename a function, to tie a host to its profile and to its backend's length.
    grep -rhoE '^# *define +\w+' "$1/include" >macros.txt
    none_but ' (SCN_|scn_manager_create$|scn_backend_set$)' macros.txt
}

# The default allocator, and what compilers emit for copies and stack checks.
check_freestanding() {
    ld -r "$1"-build/src/libscene.a.p/core_*.o -o core.o
    ld -r core.o "$1"-build/src/libscene.a.p/play_*.o -o play.o
    # A stream's objects come from the rows of a table, which belong to src/stage.
    { nm -u -j core.o && nm -u -j play.o | grep -vxE 'scn_row_index|scn__(row_of_stream|streamed_cells\w*)'; } \
        >undefined.txt || true
    ! grep -vE '^(malloc|free|mem(cpy|move|set|cmp)|__stack_chk_fail|_GLOBAL_OFFSET_TABLE_)$' undefined.txt
}

# tail_padding TARGET OPTION...: lists the structs that start with a size and end in padding.
tail_padding() {
    target=$1
    shift
    clang --target="$target" -ffreestanding "$@" -E -P all.c >expanded.c
    tr '\n' ' ' <expanded.c | grep -oE 'struct \w+ \{ *\w+ struct_size' | cut -d ' ' -f 2 >sized.txt
    grep -qx scn_config sized.txt
    sed 's/.*/char size_of_&[sizeof(struct &)];/' sized.txt >>expanded.c
    clang --target="$target" -fsyntax-only -Wpadded expanded.c 2>padded.txt
    grep 'padding size of' padded.txt | grep -owFf sized.txt >tails.txt || true
}

for profile in large small; do
    install_library $profile "$root" -Dprofile=$profile -Doptimization=1
    check_headers_stand_alone $profile
    check_names $profile
    check_freestanding $profile
    include_all $profile >all.c
    echo 'struct bad { int struct_size; long long wide; char last; };' >>all.c
    for machine in x86_64-linux-gnu i686-linux-gnu powerpc-eabi; do
        tail_padding $machine -I$profile/include
        [ "$(cat tails.txt)" = bad ]
    done
done

fails 'undefined .*scn_manager_create' cc hello.c -Ismall/include large/lib/libscene.a
fails 'undefined .*scn_manager_create' cc hello.c -Ilarge/include small/lib/libscene.a
