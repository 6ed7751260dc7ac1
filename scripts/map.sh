#!/usr/bin/env bash
# Usage: map.sh GAME
#
# Shows where an executable's bytes go, and its disassembly. GAME is reverse,
# othello or g2048, or an executable's name such as othello-full.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

(($# == 1)) || fail "name one game; see --help"
name=${1%/}
name=${name/#2048/g2048}
[[ $name == *-* ]] || name+=-tiny
[[ $name =~ ^(reverse|othello|g2048)-(tiny|full)$ ]] || fail "there is no game called $1; see --help"
need nm objdump od

build measure --features full
TINY_BUILD=symbols CARGO_PROFILE_RELEASE_STRIP=false build symbols --features full
file=$target/measure/release/$name
with_symbols=$target/symbols/release/$name

# The linker script marks where each part starts.
address() {
  nm "$with_symbols" | awk -v name="$1" '$3 == name { print "0x" $1 }' | grep . ||
    fail "this machine builds the hosted back end, which has no map"
}
base=$(address base) && code=$(address code) && data=$(address data)
size=$(bytes "$file")

printf '%s\t%s\n' "$name" bytes header $((code - base)) code $((data - code)) \
  data $((size - (data - base))) total "$size" | markdown

dump() {
  printf '\n%s\n\n' "$1"
  od -Ax -tx1z -v -j"$2" -N"$3" "$file"
}
disassemble() {
  objdump -d -C -Mintel "$@" "$with_symbols" | tail -n +7
}
dump Header 0 $((code - base))
printf '\nCode in the header\n'
# Each piece runs from a field's start to its first jump, call or return.
for field in 7 20 40 80; do
  nm "$with_symbols" | grep -qi "^0*$(printf %x $((base + field))) t " || continue
  disassemble --start-address=$((base + field)) --stop-address=$((code)) |
    awk '!done { print } /\t(jmp|call|ret)/ { done = 1 }'
done
printf '\nCode\n'
disassemble --start-address=$((code)) --stop-address=$((data))
dump Data $((data - base)) "$size"
echo
echo "The same code with symbols, for gdb: $with_symbols"
