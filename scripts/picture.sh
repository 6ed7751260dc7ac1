#!/usr/bin/env bash
# Usage: picture.sh GAME
#
# Plays the full edition of reverse, othello or g2048 with a fixed seed, and
# prints its real output as an SVG picture of a terminal.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

[[ $# == 1 && " ${games[*]} " == *" $1 "* ]] || fail "name one of: ${games[*]}"
build measure --features full
cd "$target/measure/release"

case $1 in
  reverse)
    # A pipe does not echo, so each move is put back after its prompt.
    moves='h 11 16 9 15 6 14 h 13 4 12 6'
    tr ' ' '\n' <<<"$moves" | ./reverse-full --seed 7 | awk -v moves="$moves" '
      BEGIN { split(moves, typed) }
      { for (n = split($0, part, /\? /); i++ < n - 1;) print part[i] "? " typed[++count]; i = 0; if (part[n]) print part[n] }'
    ;;
  othello)
    # A refused square changes nothing, so offering these in turn plays a game.
    printf '%s\n' d3 {c..f}{3..6} {b..g}{2..4} | ./othello-full --seed 1 2>/dev/null | tail -n 12
    ;;
  g2048)
    need script
    awk 'BEGIN { for (i = 0; i < 60; i++) printf "asds" }' >"$scratch/keys"
    XDG_STATE_HOME=$scratch NO_COLOR='' keys=$scratch/keys SHELL=/bin/sh \
      script -qc "./g2048-full --seed 4 <\"\$keys\"" /dev/null </dev/null | tail -n 20
    ;;
esac | awk -f "$root/scripts/terminal.awk"
