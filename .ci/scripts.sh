#!/usr/bin/env bash
# Tests the measuring scripts as a user would run them.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$0")/../scripts/common.sh"
size=$root/scripts/size.sh
cd "$scratch"

# expect WHAT EXPECTED ACTUAL
expect() {
  [[ $2 == "$3" ]] || fail "$1: expected '$2', but got '$3'"
  echo "ok: $1"
}

# refuses STATUS MESSAGE COMMAND...
refuses() {
  local code=0
  "${@:3}" >output 2>errors || code=$?
  grep -qF -- "$2" errors || fail "no '$2' in: $(cat errors)"
  expect "$2" "$1" $code
}

# The characters, bytes, lines and columns of the first row.
counts() {
  sed -n 2p | cut -f4-7 | tr '\t' ' '
}

printf 'fn main(){\nprint!("é・");}\n' >plain.rs
printf '\357\273\277fn main(){\r\nprint!("é・");}' >'-saved | again.rs'
for locale in C C.UTF-8; do
  expect "characters in the locale $locale" '24 29 2 14' "$(LC_ALL=$locale "$size" --tsv plain.rs | counts)"
done
expect 'CRLF, a mark and an odd name' '24 32 2 14' "$("$size" --tsv '-saved | again.rs' | counts)"
echo 'main(){for(int i=0;i<1;i++);}' >'-new dialect.c'
expect 'a C file has four builds' 4 "$("$size" --tsv '-new dialect.c' | cut -f8 | grep -c '^[0-9]')"
for broken in broken.rs broken.c; do
  echo 'main(' >$broken
  refuses 1 'error' "$size" --tsv $broken
  expect "$broken is still counted" '5 6 1 5' "$(counts <output)"
done
refuses 2 'no readable file called missing.rs' "$size" missing.rs
refuses 2 'neither a .rs nor a .c file' "$size" errors
refuses 2 'unknown option --nope' "$size" --nope
refuses 2 'no reverse-sig.c in' "$size" --originals .
mkdir few
for tool in bash awk mktemp dirname readlink rm; do ln -sf "$(command -v $tool)" few; done
refuses 2 'this needs cargo' env PATH="$scratch/few" "$size"

for script in "$root"/scripts/*.sh; do
  [[ ! -x $script ]] || expect "${script##*/} --help" "Usage: ${script##*/}" "$("$script" --help | sed -n 1p | cut -d' ' -f1,2)"
done
for game in "${games[@]}"; do
  "$root/scripts/map.sh" "$game" >map
  expect "the map of $game" "$(bytes "$target/measure/release/$game-tiny")" \
    "$(awk '$2 ~ /^(header|code|data)$/ { total += $4 } END { print total }' map)"
done

if [[ ${ORIGINALS-} ]]; then
  sources() { awk -F'\t' '$2 ~ /\.c$/' | cut -f2,4-7 | sort -u; }
  expect 'the recorded source counts' "$(sources <"$root/scripts/originals.tsv")" \
    "$("$size" --tsv --originals "$ORIGINALS" | sources)"
  "$root/scripts/bench.sh"
else
  echo 'skipped: ORIGINALS does not name the folder of the C originals'
fi

# Each of check.sh's checks must be able to fail. spoil FILE SED-SCRIPT MESSAGE
mkdir copy
spoil() {
  tar -C "$root" --exclude=./target --exclude=./.git -cf - . | tar -C copy -xmf -
  sed -i "$2" "copy/$1"
  refuses 1 "$3" env -u CARGO_TARGET_DIR copy/scripts/check.sh
}
spoil README.md '/^| Reverse /s/[0-9]/9/' 'README.md is stale'
spoil g2048-tiny/README.md 's/^use std::io/use  std::io/' 'g2048-tiny/README.md is stale'
spoil othello-tiny/src/main.rs 's/(start) + 1]/(start) * 3]/' 'othello-tiny has a path to the panic handler'
if [[ $(toolchain) == "$(recorded_toolchain)" ]]; then
  spoil reverse-tiny/src/main.rs 's/0 quits/0 to quit/' 'reverse-tiny has outgrown its recorded'
fi
