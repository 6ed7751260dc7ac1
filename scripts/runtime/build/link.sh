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
flat=yes
[ "$TINY_BUILD" != symbols ] || flat=no
for argument; do
  shift
  [ "$previous" != -o ] || output=$argument
  previous=$argument
  # With split debug information, rustc may read the executable's sections after
  # the link, and a flat file has none. No build script is told of that setting.
  case $argument in *.o) [ ! -f "${argument%.o}.dwo" ] || flat=no ;; esac
  case ${argument##*/} in
    -ltiny-bare | -pie | *crt1.o | crt[in].o | crtbegin*.o | crtend*.o) ;;
    *) set -- "$@" "$argument" ;;
  esac
done

case $PROCESSOR in
  x86_64) set -- "$@" -m elf_x86_64 ;;
  aarch64) set -- "$@" -m aarch64linux ;;
esac
tiny=${0%/*}/../src/tiny
set -- "$@" --gc-sections -static --no-dynamic-linker --build-id=none -L "$tiny"

# In a flat file of its own making, GNU ld keeps unused code and leaves the global
# offset table empty. So it writes an ordinary one, which objcopy flattens.
if [ $flat = yes ] && [ "$LINKER" != ld.bfd ]; then
  set -- "$@" --oformat=binary
else
  set -- "$@" -T "${0%/*}/segment.ld"
fi

# The packed header suits only some programs, and its link fails for the others.
packed=$tiny/$PROCESSOR/packed.ld
if [ ! -f "$packed" ] || [ "$TINY_BUILD" = plain-header ] ||
  ! "$LINKER" "$@" -T "$packed" 2>/dev/null; then
  "$LINKER" "$@" -T "$tiny/$PROCESSOR/plain.ld" || exit
fi

if [ $flat = yes ] && [ "$LINKER" = ld.bfd ]; then
  objcopy -O binary "$output"
fi
