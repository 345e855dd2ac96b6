#!/bin/sh
# Windows, through MinGW-w64: a static library and a DLL.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require x86_64-w64-mingw32-gcc

for kind in static shared; do
    install_library $kind "$root" --cross-file="$root/tools/cross/mingw.ini" -Ddefault_library=$kind
    x86_64-w64-mingw32-gcc hello.c -I$kind/include -L$kind/lib -lscene -o $kind.exe
done
x86_64-w64-mingw32-objdump -p shared.exe | grep 'DLL Name: libscene-1.dll'
x86_64-w64-mingw32-objdump -p shared/bin/libscene-1.dll |
    sed -n '/Ordinal\/Name Pointer\] Table/,/^$/s/.*[0-9]\] //p' >exported.txt
none_but '^scn_' exported.txt
