#!/usr/bin/env bash
# Usage: bench.sh [DIR]
#
# Times Reverse and Othello beside the C originals in DIR (by default, the
# folder that ORIGINALS names), start-up included. It also counts their system
# calls and their peak memory. It needs Linux.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

originals=${1:-${ORIGINALS-}}
[[ $originals ]] || fail "name the folder of the C originals; see --help"
need cargo gcc hyperfine strace
build measure --features full
for game in reverse othello; do
  [[ -f $originals/$game-sig.c ]] || fail "there is no $game-sig.c in $originals"
  # Othello reads one past its array, which is harmless only at -O0.
  gcc -w -std=gnu89 -O0 -o "$scratch/$game-c" "$originals/$game-sig.c"
  cp "$target/measure/release/$game-tiny" "$scratch"
done
cd "$scratch"

reverse_moves() {
  awk -v count="$1" 'BEGIN { for (i = 0; i < count; i++) print 2 + i * 7 % 15; print 0 }'
}

# microseconds RUNS PROGRAM...: the median time of one run of each. A run is too
# short to time alone, so hyperfine times batches, with a shell's fork in each run.
microseconds() {
  local program commands=()
  for program in "${@:2}"; do
    awk -v runs="$1" -v line="./$program <input" 'BEGIN { while (runs--) print line; print ":" }' >"$program.sh"
    commands+=("sh $program.sh")
  done
  hyperfine -N --style none --warmup 2 --min-runs 10 --export-csv times "${commands[@]}" 2>messages ||
    fail "$(cat messages)"
  awk -F, -v runs="$1" 'NR > 1 { printf "%d ", $4 * 1e6 / runs } END { print "" }' times
}

system_calls() {
  strace -o calls "./$1" <input >/dev/null
  grep -cvE '^(execve|\+\+\+)' calls
}

# Read while the game waits for its last move. A parent's report would include
# the parent's own memory from before the exec.
peak_kilobytes() {
  rm -f pipe && mkfifo pipe
  "./$1" <pipe >/dev/null &
  exec 3>pipe
  sed '$d' input >&3
  sleep 0.5
  awk '$1 == "VmHWM:" { print $2 }' "/proc/$!/status"
  tail -n 1 input >&3
  exec 3>&-
  wait $! || true
}

# compare GAME DESCRIPTION RUNS, on the moves in the file `input`
compare() {
  local ours theirs
  read -r ours theirs < <(microseconds "$3" "$1-tiny" "$1-c")
  printf '%s\t' "$2" "$ours" "$theirs" "$(awk "BEGIN { printf \"%.2f\", $ours / $theirs }")" \
    "$(system_calls "$1-tiny")" "$(system_calls "$1-c")" "$(peak_kilobytes "$1-tiny")"
  peak_kilobytes "$1-c"
}

{
  printf 'input\tµs\tC, µs\tratio\tcalls\tC, calls\tpeak kB\tC, peak kB\n'
  reverse_moves 30 >input && compare reverse 'Reverse, 30 moves' 100
  fold -w2 <<<354364734284236321615185863112811415163727665767472868884878 | sed 's/./& /' >input
  compare othello "Othello, a whole game of $(wc -l <input) moves" 100
  reverse_moves 1000 >input && compare reverse 'Reverse, 1,000 moves' 20
  reverse_moves 10000 >input && compare reverse 'Reverse, 10,000 moves' 5
  printf '%1000000s\n0\n' 3 >input && compare reverse 'Reverse, a 1 MB line' 1
} >rows
markdown <rows
