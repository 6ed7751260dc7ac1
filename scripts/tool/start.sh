#!/bin/sh
# start.sh COMMAND [ARGUMENT...]: builds the tool if its source is new, and starts it.
# rustc builds it directly, so no Cargo setting that is meant for the games can reach it.
for program in cargo rustc; do
  command -v $program >/dev/null && continue
  echo "$1.sh: this needs $program, which is not installed; see https://rustup.rs" >&2
  exit 2
done

compile() {
  rustc --edition 2024 --cap-lints allow -C strip=debuginfo "$@"
}

unset CDPATH
root=$(cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
source=$root/scripts
folder=${CARGO_TARGET_DIR:-$root/target}/tool
tool=$folder/$(cd "$source" && find tool/src terminal/src -type f -exec cksum {} + | LC_ALL=C sort | cksum | tr ' ' -)
if [ ! -x "$tool" ]; then
  mkdir -p -- "$folder" && new=$(mktemp -d -- "$folder/new.XXXXXX") || exit 2
  compile --crate-type rlib --crate-name terminal --out-dir "$new" "$source/terminal/src/lib.rs" &&
    compile --extern terminal="$new/libterminal.rlib" -o "$new/tool" "$source/tool/src/main.rs" &&
    find "$folder" -maxdepth 1 -type f ! -name "${tool##*/}" -delete && mv -- "$new/tool" "$tool"
  rm -rf -- "$new"
  [ -x "$tool" ] || exit 2
fi
exec "$tool" "$root" "$@"
