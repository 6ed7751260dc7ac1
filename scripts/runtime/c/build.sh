#!/bin/sh
# Usage: build.sh GAME-tiny/c/tiny.c OUTPUT
#
# Builds a C twin with the compiler and flags in the file `flags` beside it, under
# the runtime's own ELF header, and prints that compiler, its version and the flags.
# The exit status is 127 if the compiler is missing.
set -eu
here=$(dirname -- "$0")
read -r compiler flags <"$(dirname -- "$1")/flags"
command -v "$compiler" >/dev/null || { echo "this needs $compiler" >&2 && exit 127; }

object=$(mktemp)
trap 'rm -f "$object"' EXIT
# The assembly pushes, so nothing may be kept below the stack pointer.
# shellcheck disable=SC2086 # the flags are several words
"$compiler" -Wall -Wextra -Werror -ffreestanding -mno-red-zone -fno-asynchronous-unwind-tables \
  -fno-stack-protector -fcf-protection=none -I "$here" $flags -c "$1" -o "$object"
LINKER=ld.bfd PROCESSOR=x86_64 TINY_BUILD='' sh "$here/../build/link.sh" -ltiny-bare "$object" -o "$2"
echo "$compiler $("$compiler" -dumpfullversion -dumpversion) $flags"
