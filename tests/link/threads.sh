#!/bin/sh
# Two managers on two threads, under ThreadSanitizer.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
require clang setarch

CC=clang install_library usr "$root" -Db_sanitize=thread -Db_lundef=false
clang -g -fsanitize=thread -pthread -Iusr/include "$here/threads.c" usr/lib/libscene.a -o threads
# TSan cannot start under the widest address randomisation of newer kernels.
plain_addresses='setarch -R'
$plain_addresses true || plain_addresses=
$plain_addresses ./threads
# shellcheck disable=SC2086 # A list of words.
fails 'data race' env TSAN_OPTIONS=halt_on_error=1 $plain_addresses ./threads share-one-manager
