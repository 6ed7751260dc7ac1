#!/usr/bin/env bash
# Usage: check.sh [--update]
#
# Fails when an executable has outgrown its recorded size, when a page's table,
# signature or picture is stale, or when a tiny executable has a path to the
# panic handler. With a toolchain other than the recorded one, a difference in
# size is only reported.
#
#   --update  Record today's figures in sizes.tsv, and rewrite the pages from them.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"
# shellcheck source=scripts/measure.sh
. "$root/scripts/measure.sh"

read_mode "${1:---check}"
recorded=$root/scripts/sizes.tsv
"$root/scripts/size.sh" --tsv >"$scratch/now"
[[ $mode == check ]] || cp "$scratch/now" "$recorded"

# The pages follow the record, so they are the same with any toolchain.
headline() {
  awk -F'\t' -v OFS='\t' '
    BEGIN { print "game", "tiny, bytes", "full, bytes", "smallest C, bytes", "signature, chars", "C, chars" }
    $2 ~ /-sig\.c$|stand-in/ { c[$1] = $4; if (!exe[$1] || $8 < exe[$1]) exe[$1] = $8 }
    $2 ~ /sig\.rs$/ { sig[$1] = $4 }
    $2 ~ /-tiny$/ { tiny[$1] = $8 }
    $2 ~ /-full$/ {
      name = $1 == "g2048" ? "2048 (the C is a stand-in)" : toupper(substr($1, 1, 1)) substr($1, 2)
      print name, tiny[$1], $8, exe[$1], sig[$1], c[$1]
    }' "$recorded" | markdown
}
headline >"$scratch/block" && hold_block README.md sizes "$scratch/block"
size_table "$recorded" >"$scratch/block" && hold_block scripts/README.md sizes "$scratch/block"
for game in "${games[@]}"; do
  { echo '```rust' && cat "$root/$game-tiny/sig.rs" && echo '```'; } >"$scratch/block"
  hold_block "$game-tiny/README.md" signature "$scratch/block"
  "$root/scripts/picture.sh" "$game" >"$scratch/picture" || fail "$game-full did not play for its picture"
  hold "scripts/pictures/$game.svg" "$scratch/picture"
done
"$root/scripts/chart.sh" >"$scratch/picture"
hold scripts/pictures/sizes.svg "$scratch/picture"

if ! diff <(cut -f2-7 "$recorded") <(cut -f2-7 "$scratch/now") >&2; then
  echo "The source counts in the pages are stale; scripts/check.sh --update rewrites them" >&2
  status=1
fi

tolerate_other_toolchains
awk -F'\t' '
  function report(text) { print text; wrong = 1 }
  NR == FNR { was[$2, $3] = $8; next }
  $8 > was[$2, $3] { report($2 " has outgrown its recorded " was[$2, $3] " bytes: it has " $8) }
  $8 < was[$2, $3] { report($2 " has shrunk from " was[$2, $3] " bytes to " $8 ", so the record is stale") }
  $2 ~ /-full$/ && $8 >= 4440 { report($2 " must stay under 4440 bytes") }
  $2 ~ /-tiny$/ { total += $8 }
  END { if (total > 1900) report("the tiny games must stay within 1900 bytes together"); exit wrong }
' "$recorded" "$scratch/now" >&2 || [[ $exact == no ]] || status=1

# This build has no feature, so it also shows that the feature costs the tiny games nothing.
if TINY_BUILD=no-panic build no-panic --keep-going 2>"$scratch/messages"; then
  for game in "${games[@]}"; do
    cmp "$target"/{no-panic,measure}/release/"$game-tiny" >&2 || [[ $exact == no ]] || status=1
  done
  od -Ax -tx1 -v -N112 "$target/measure/release/reverse-tiny" | sed '$d; s/^....//' | { echo '```text' && cat && echo '```'; } >"$scratch/block"
  hold_block scripts/runtime/README.md header "$scratch/block"
elif grep -q a_path_reaches_the_panic_handler "$scratch/messages"; then
  sed -n 's/^error: could not compile .* (bin "\(.*\)").*/\1 has a path to the panic handler/p' "$scratch/messages" >&2
  status=1
else
  fail "the build failed: $(cat "$scratch/messages")"
fi

((status)) || echo "The sizes, the pages and the panic check hold."
exit $status
