#!/bin/sh
# Stands where the C compiler expects its linker, and runs LINKER, which is LLD
# or GNU ld, for PROCESSOR, which is x86_64 or aarch64.
#
# Only the bare back end asks for the library tiny-bare. Any other program, such
# as one that unwinds, is linked as usual.

case $LINKER in *rust-lld) set -- -flavor gnu "$@" ;; esac
case " $* " in *' -ltiny-bare '*) ;; *) exec "$LINKER" "$@" ;; esac

# That library does not exist, and the C library's start-up code is not wanted.
previous=
for argument; do
  shift
  [ "$previous" != -o ] || output=$argument
  previous=$argument
  case ${argument##*/} in
    -ltiny-bare | -pie | *crt1.o | crt[in].o | crtbegin*.o | crtend*.o) ;;
    *) set -- "$@" "$argument" ;;
  esac
done

case $PROCESSOR in
  x86_64) set -- "$@" -m elf_x86_64 --gc-sections ;;
  aarch64) set -- "$@" -m aarch64linux --gc-sections ;;
esac

# GNU ld drops no unused code from a flat file, so a partial link drops it first.
if [ "$LINKER" = ld.bfd ]; then
  trap 'rm -f "$output.o"' EXIT
  ld.bfd "$@" -r -e tiny_start -o "$output.o" || exit
  set -- "$output.o" -o "$output"
fi

arch=${0%/*}/../src/tiny
set -- "$@" -static --no-dynamic-linker --build-id=none -L "$arch"
[ "$TINY_BUILD" = symbols ] || set -- "$@" --oformat=binary

# The packed header suits only some programs, and its link fails for the others.
if [ -f "$arch/$PROCESSOR/packed.ld" ] && [ "$TINY_BUILD" != plain-header ]; then
  "$LINKER" "$@" -T "$arch/$PROCESSOR/packed.ld" 2>/dev/null && exit
fi
"$LINKER" "$@" -T "$arch/$PROCESSOR/plain.ld"
