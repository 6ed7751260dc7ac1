#!/usr/bin/env bash
# Usage: tricks.sh [--check | --update]
#
# Applies each GAME/tricks/NAME.patch in a scratch copy, builds it, runs the tiny
# edition's tests on the result, and prints NAME and the bytes that the patch adds.
#
#   --check   Also fail if a lesson in a game's README gives another figure.
#   --update  Rewrite those figures.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

read_mode "${1-}"
need cargo patch tar
[[ $mode == print ]] || tolerate_other_toolchains
copy=$scratch/copy
built=$scratch/target/release
mkdir "$copy"

# -m gives the files new times, so that Cargo sees each change.
refresh() {
  tar -C "$root" -cf - "$@" | tar -C "$copy" -xmf -
}
rebuild() {
  (cd "$copy" && cargo build --quiet --release --target-dir "$scratch/target" -p "$1")
}

refresh Cargo.toml Cargo.lock scripts "${games[@]/%/-tiny}"
for crate in "${games[@]/%/-tiny}"; do
  rebuild "$crate"
  golfed=$(bytes "$built/$crate")
  cp "$root/$crate/README.md" "$scratch/lessons"
  for patch in "$root/$crate"/tricks/*.patch; do
    name=$(basename "$patch" .patch)
    patch --quiet --batch -p1 -d "$copy" <"$patch" || fail "$name no longer applies"
    rebuild "$crate" || fail "$name no longer builds"
    if ! (cd "$root" && GAMES_DIR=$built cargo test -p "$crate" --test play tiny::) >"$scratch/log" 2>&1 ||
      grep -q ' 0 passed' "$scratch/log"; then
      cat "$scratch/log" >&2
      fail "with $name the game does not play right"
    fi
    saving=$(($(bytes "$built/$crate") - golfed))
    printf '%-14s %-20s %+5d\n' "$crate" "$name" "$saving"
    refresh "$crate/src"

    # A lesson gives its figure as a link to its patch.
    figure="\[-\{0,1\}[0-9]* bytes\](tricks/$name.patch)"
    [[ $mode == print ]] || grep -q "$figure" "$scratch/lessons" || fail "no lesson gives the figure for $name"
    sed -i "s|$figure|[$saving bytes](tricks/$name.patch)|g" "$scratch/lessons"
  done
  hold "$crate/README.md" "$scratch/lessons"
done
exit $status
