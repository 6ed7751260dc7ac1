#!/usr/bin/env bash
# Usage: ladder.sh [--check | --update]
#
# Builds Reverse at each step from Cargo's default release build down to ours,
# plays it, and prints its bytes. It needs x86-64 Linux.
#
#   --check   Also fail if the table in the runtime's README differs.
#   --update  Rewrite that table.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

read_mode "${1-}"
need cargo
[[ $(uname -sm) == 'Linux x86_64' ]] || fail "the last steps need x86-64 Linux"
game=$target/ladder/release/reverse-tiny

# Reversing all sixteen and then quitting must show the deal, and then its mirror twice.
plays() {
  echo 16 0 | "$game" | tr -d '?' | awk '
    { for (i = 1; i <= 16; i++) right += !seen[$i]++ && $i == $(33 - i) && $i == $(49 - i) }
    END { exit right != 16 || NF != 48 }'
}

# step NAME [ARGUMENT FOR RUSTC...]
step() {
  (cd "$root" && cargo rustc --quiet --release --target-dir "$target/ladder" \
    -p reverse-tiny --bin reverse-tiny -- "${@:2}")
  plays || fail "the game does not play after the step: $1"
  size=$(bytes "$game")
  printf '%s\t%s\t%s\n' "$1" "$size" "${before:+$((before - size))}"
  before=$size
}

profile() {
  export "CARGO_PROFILE_RELEASE_$1=$2"
}

before=''
{
  printf 'step\tbytes\tsaved\n'
  export TINY_BUILD=hosted
  profile STRIP debuginfo; profile OPT_LEVEL 3; profile LTO false; profile CODEGEN_UNITS 16; profile PANIC unwind
  step "Cargo's default release build"
  profile STRIP true; step 'strip = true'
  profile OPT_LEVEL z; step 'opt-level = "z"'
  profile LTO true; step 'lto = true'
  profile CODEGEN_UNITS 1; step 'codegen-units = 1'
  profile PANIC abort; step 'panic = "abort"'
  # libc calls our entry code as `main`. That is good enough for Reverse, which
  # needs neither argc nor zeroed memory.
  export TINY_BUILD=unlinked
  # The pieces meant for the header must stay within a short jump of each other.
  echo 'SECTIONS { .entry : { *(.header.*) *(.play) } } INSERT AFTER .eh_frame;' >"$scratch/together.ld"
  together=-Clink-arg=-T$scratch/together.ld
  step 'no std' "$together" '-Clink-args=-no-pie -lc -Wl,--defsym=main=tiny_start'
  step 'no libc' "$together" '-Clink-args=-nostartfiles -nostdlib -static -no-pie -Wl,--entry=tiny_start'
  unset TINY_BUILD
  step 'our own ELF header'
} >"$scratch/rows"

markdown <"$scratch/rows" | tee "$scratch/table"
if [[ $mode != print ]]; then
  tolerate_other_toolchains
  hold_block scripts/runtime/README.md ladder "$scratch/table"
fi
exit $status
