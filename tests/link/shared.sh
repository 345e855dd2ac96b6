#!/bin/sh
# A shared build exports the functions of the headers and nothing else, and Python can drive it.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

install_library usr "$root" -Ddefault_library=shared
[ -f usr/lib/libscene.so.1 ]
cc hello.c -Iusr/include -Lusr/lib -lscene -Wl,-rpath,"$work/usr/lib" -o hello
runs_hello ./hello

# The other backends are libraries of their own.
include_all usr | grep -vE 'backend/(sdl2|gbdk|ogc)' | cc -E -P -DSCN_EXPORT -Iusr/include - |
    tr '\n;' ' \n' | sed -n 's/.*visibility("default")))[^(]*\(scn_[a-z0-9_]*\) *(.*/\1/p' |
    sort >declared.txt
nm -D --defined-only -j usr/lib/libscene.so | sort >exported.txt
none_but '^scn_' exported.txt
diff declared.txt exported.txt

python3 "$root/examples/embed/drive.py" usr/lib/libscene.so >output.txt
diff - output.txt <<END
rocket 1 bursts in frame 3
rocket 2 bursts in frame 6
a stale handle gives error -2
END
