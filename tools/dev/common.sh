# shellcheck shell=sh
# What the commands of ./dev share. Each starts with: . "$(dirname "$0")/common.sh"
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)

# need PACKAGE...: installs those that are missing, with the basic tools.
need() {
    set -- meson ninja-build gcc libc6-dev pkg-config python3 "$@"
    if ! command -v dpkg-query >/dev/null; then
        echo "This needs what Debian calls: $*" >&2
        return
    fi
    missing=
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    # One unreachable source fails the update, though the others may have all that is needed.
    "$@" update >&2 || true
    # shellcheck disable=SC2086 # A list of words.
    quietly "$@" install -y --no-install-recommends $missing
}

need_wasm() { need clang lld llvm wasi-libc libclang-rt-dev-wasm32 python3-pil; }

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    output=$("$@" 2>&1) && return
    printf '%s\n' "$output" >&2
    return 1
}

# configure NAME OPTION...: sets up build/NAME, from scratch if the options have changed.
configure() {
    folder=$root/build/$1
    shift
    [ "$(cat "$folder/dev-options" 2>/dev/null)" != "options: $*" ] || return 0
    rm -rf "$folder"
    quietly meson setup "$folder" "$root" "$@" || return
    echo "options: $*" >"$folder/dev-options"
}
