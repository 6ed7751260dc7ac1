#!/usr/bin/env bash
# Usage: size.sh [--tsv] [--originals DIR]
#        size.sh [--tsv] FILE...
#
# Builds the games, and prints their characters, source bytes and executable
# bytes beside those of the C originals.
#
#   --tsv            Print the same figures as plain tab-separated numbers.
#   --originals DIR  Measure the four C programs in DIR, in place of their
#                    recorded figures.
#   FILE...          Measure your own .rs or .c files by the same rules. The
#                    exit status is 1 if one does not compile.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"
# shellcheck source=scripts/measure.sh
. "$root/scripts/measure.sh"

tsv=no originals='' files=()
while (($#)); do
  case $1 in
    -h | --help) usage && exit 0 ;;
    --tsv) tsv=yes ;;
    --originals)
      [[ ${2-} ]] || fail "--originals needs a folder"
      originals=$2 && shift
      ;;
    --originals=?*) originals=${1#*=} ;;
    --) files+=("${@:2}") && break ;;
    *.rs | *.c | [!-]*) files+=("$1") ;;
    *) fail "unknown option $1; see --help" ;;
  esac
  shift
done

measure_files() {
  local file name
  [[ -z $originals ]] || fail "give either --originals or files, not both"
  for file in "${files[@]}"; do
    [[ -f $file && -r $file ]] || fail "there is no readable file called $file"
    [[ $file == *.rs || $file == *.c ]] || fail "$file is neither a .rs nor a .c file"
    [[ $file == *.c ]] || need rustc cc
  done
  for file in "${files[@]}"; do
    name=${file//[$'\t\n']/ }
    [[ $file == /* ]] || file=./$file
    if [[ $file == *.c ]]; then measure_c '' "$name" "$file"; else measure_rust '' "$name" "$file" "$(toolchain)"; fi
  done
}

# original GAME NAME
original() {
  if [[ $originals && $2 == *.c ]]; then
    [[ -f $originals/$2 ]] || fail "there is no $2 in $originals"
    measure_c "$1" "$2" "$originals/$2"
  else
    awk -F'\t' -v name="$2" '$2 == name' "$root/scripts/originals.tsv" | cut -f1-11
  fi
}

# Each C program comes before the editions that are compared with it.
measure_games() {
  local game rust crate file library runtime built=$target/measure/release
  [[ -f $root/scripts/originals.tsv ]] || fail "scripts/originals.tsv is missing"
  need cargo rustc cc
  rust=$(toolchain)
  build measure --features full
  for game in "${games[@]}"; do
    case $game in
      reverse) original reverse reverse-sig.c ;;
      othello) original othello othello-2ch.c && original othello othello-sig.c ;;
      g2048) original g2048 '2048 stand-in' ;;
    esac
    crate=$root/$game-tiny
    measure_rust "$game" "$game-tiny/sig.rs" "$crate/sig.rs" "$rust"
    measure_crate "$game" "$game-tiny" "$built/$game-tiny" "$rust" "$crate"/{Cargo.toml,build.rs,src/*.rs}
    [[ $game != reverse ]] || original reverse reverse-full.c
    library=()
    for file in "$crate"/src/*.rs; do [[ $file == */src/main.rs ]] || library+=("$file"); done
    measure_crate "$game" "$game-full" "$built/$game-full" "$rust" \
      "$crate"/{Cargo.toml,build.rs,src/bin/*/*.rs} "${library[@]}"
  done
  runtime=("$root"/scripts/runtime/{Cargo.toml,build.rs,link.ld,src/*.rs,src/*/*.rs} "$root/Cargo.toml")
  measure_crate '' runtime '' '' "${runtime[@]}"
}

if ((${#files[@]})); then measure_files; else measure_games; fi >"$scratch/rows"

awk -F'\t' -v OFS='\t' '
  function ratio(ours, theirs) { return ours && theirs ? sprintf("%.2f", ours / theirs) : "" }
  BEGIN {
    print "game", "program", "build", "characters", "bytes", "lines", "columns", "executable",
      "libc", "origin", "compiler", "characters_ratio", "executable_ratio"
  }
  $1 == "" { print $0, "", ""; next }
  $2 ~ /\.c$|stand-in/ {
    if ($2 != name || $8 && $8 < smallest) smallest = $8
    name = $2; characters = $4
    print $0, "", ""; next
  }
  { print $0, ratio($4, characters), ratio($8, smallest) }
' "$scratch/rows" >"$scratch/figures"

if [[ $tsv == yes ]]; then cat "$scratch/figures"; else size_table "$scratch/figures"; fi
exit $status
