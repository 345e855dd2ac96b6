# shellcheck shell=sh
# Each test works in a temporary folder, as a project outside the checkout would.
set -eux
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root/examples/hello/hello.c" .
export LC_ALL=C

skip() {
    set +x
    echo "skipped: $*" >&2
    exit 77
}

require() {
    for program; do
        command -v "$program" || skip "$program is not installed"
    done
}

# install_library NAME SOURCE OPTION...: builds in NAME-build, and installs to NAME.
install_library() {
    name=$1 source=$2
    shift 2
    meson setup "$name-build" "$source" --prefix="$work/$name" --libdir=lib -Doptimization=0 \
        -Dwerror=true -Dsdl2=disabled "$@"
    meson install -C "$name-build" --quiet
}

# copy_checkout FOLDER: the files as they are now, committed or not.
copy_checkout() {
    mkdir "$1"
    (cd "$root" && tar -c meson.build meson_options.txt LICENSE .gitignore include src tools tests \
        examples subprojects/*.wrap subprojects/packagefiles) | tar -x -C "$1"
}

# commit_checkout FOLDER: the same, as a git repository.
commit_checkout() {
    copy_checkout "$1"
    git -C "$1" init --quiet --initial-branch=main
    git -C "$1" add .
    git -C "$1" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit --quiet --message=Test
}

# include_all PREFIX: a C file that includes every installed header.
include_all() {
    (cd "$1/include" && find scene -name '*.h') | sort | sed 's/.*/#include <&>/'
}

runs_hello() { [ "$("$1")" = collected ]; }

# fails PATTERN COMMAND...: the command must fail, and say so with those words.
fails() {
    pattern=$1
    shift
    if "$@" >failure.txt 2>&1; then return 1; fi
    grep -E "$pattern" failure.txt
}

# none_but PATTERN FILE: the file has lines, and each matches.
none_but() { [ -s "$2" ] && ! grep -Ev "$1" "$2"; }
