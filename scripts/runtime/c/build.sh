#!/bin/sh
# Usage: build.sh FILE.c OUTPUT [COMPILER FLAG...]
#
# Builds a C program on tiny.h, under the runtime's own ELF header, and prints the compiler,
# its version and the flags. Without a compiler, it takes those in the file `flags` beside it.
# The exit status is 127 if the compiler is missing.
set -eu
here=$(dirname -- "$0")
source=$1 output=$2
shift 2
# shellcheck disable=SC2046 # the file holds several words
[ $# -gt 0 ] || set -- $(cat "$(dirname -- "$source")/flags")
compiler=$1
shift
command -v "$compiler" >/dev/null || { echo "this needs $compiler" >&2 && exit 127; }

object=$(mktemp)
trap 'rm -f "$object"' EXIT
# The assembly pushes, so nothing may be kept below the stack pointer.
"$compiler" -Wall -Wextra -Werror -ffreestanding -mno-red-zone -fno-asynchronous-unwind-tables \
  -fno-stack-protector -fcf-protection=none -I "$here" "$@" -c "$source" -o "$object"
LINKER=ld.bfd PROCESSOR=x86_64 TINY_BUILD='' sh "$here/../build/link.sh" -ltiny-bare "$object" -o "$output"
echo "$compiler $("$compiler" -dumpfullversion -dumpversion) $*"
