# shellcheck shell=bash
# What the scripts share. It is sourced, not run.
# shellcheck disable=SC2034 # each script uses some of these

set -euo pipefail
export LC_ALL=C
unset CDPATH

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
[[ $target == /* ]] || target=$PWD/$target
games=(reverse othello g2048)

fail() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 2
}

# A script's help is the comment at its top.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}
case ${1-} in -h | --help) usage && exit 0 ;; esac

need() {
  local tool
  for tool; do
    command -v "$tool" >/dev/null || fail "this needs $tool, which is not installed"
  done
}

need awk mktemp
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

bytes() {
  echo $(($(wc -c <"$1")))
}

# build FOLDER [ARGUMENT...]: a release build in $target/FOLDER, apart from the user's own.
build() {
  need cargo
  (cd "$root" && cargo build --quiet --release --target-dir "$target/$1" "${@:2}")
}

# The compiler, the linker that it uses, and the C toolchain that drives the link.
toolchain() {
  need rustc cc
  local linker
  echo 'fn main() {}' >"$scratch/empty.rs"
  rustc -o "$scratch/empty" "$scratch/empty.rs"
  linker=$(grep -aoE -m1 'LLD [0-9.]+' "$scratch/empty" || ld -v 2>&1)
  echo "$(rustc -V | cut -d' ' -f1,2), ${linker%%$'\n'*}, cc $(cc -dumpfullversion -dumpversion)," \
    "$(rustc -vV | sed -n 's/^host: //p')${RUSTFLAGS:+, $RUSTFLAGS}"
}

recorded_toolchain() {
  awk -F'\t' '$2 == "reverse-tiny" { print $11 }' "$root/scripts/sizes.tsv"
}

# What to do about the figures in the pages: print, check or update.
mode=print
read_mode() {
  case ${1-} in
    '') ;;
    --check | --update) mode=${1#--} ;;
    *) fail "unknown argument $1; see --help" ;;
  esac
}

# Sizes are exact only for the recorded toolchain. With another, a difference is just reported.
exact=yes
tolerate_other_toolchains() {
  [[ $(toolchain) != "$(recorded_toolchain)" ]] || return 0
  exact=no
  echo "The figures are for $(recorded_toolchain), so a difference in size is only reported." >&2
}

# hold FILE NEW: the project's FILE must equal the file NEW, or is updated to.
status=0
hold() {
  if [[ $mode == update ]]; then
    cat "$2" >"$root/$1"
  elif [[ $mode == check ]] && ! diff "$root/$1" "$2" >&2; then
    echo "$1 is stale; scripts/${0##*/} --update rewrites it" >&2
    [[ $exact == no ]] || status=1
  fi
}

# hold_block PAGE NAME NEW: the same for the lines between <!-- NAME --> and <!-- end -->.
hold_block() {
  grep -qxF "<!-- $2 -->" "$root/$1" || fail "$1 has no block called $2"
  start="<!-- $2 -->" new=$3 awk '
    $0 == "<!-- end -->" { inside = 0 }
    !inside { print }
    $0 == ENVIRON["start"] { inside = 1; while ((getline line <ENVIRON["new"]) > 0) print line }
  ' "$root/$1" >"$scratch/page"
  hold "$1" "$scratch/page"
}

# Lines up tab-separated rows as a Markdown table.
markdown() {
  awk -f "$root/scripts/markdown.awk"
}
