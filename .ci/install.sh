#!/usr/bin/env bash
# Tries each way to get the games out of the last commit.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$0")/../scripts/common.sh"
need cargo git
unset CARGO_TARGET_DIR
cd "$scratch"
crates=("${games[@]/%/-tiny}")

for folder in first 'a second folder'; do
  git clone --quiet "$root" "$folder"
  "$folder/scripts/dist.sh" "$folder/archive"
done
cmp first/archive/* 'a second folder'/archive/*

tar -xzf first/archive/*
unpacked=$(echo "$scratch"/tiny-games-*)
(cd "$unpacked" && sha256sum --check SHA256SUMS)
(cd "$root" && GAMES_DIR=$unpacked cargo test --quiet --all-features --test play --test full whole_games -- --skip sig::)

# A bare executable needs no other file.
if ((EUID == 0)); then
  for game in "$unpacked"/*-{tiny,full}; do
    HOME=/home XDG_STATE_HOME='' chroot "$unpacked" "/${game##*/}" </dev/null >output
    [[ -s output ]] || fail "${game##*/} printed nothing in an empty root"
  done
fi

# installed FOLDER COUNT: it has so many executables, each the same as the archive's.
installed() {
  local files=("$1"/bin/*) file
  ((${#files[@]} == $2)) || fail "expected $2 executables, but got: ${files[*]}"
  for file in "${files[@]}"; do cmp "$file" "$unpacked/${file##*/}"; done
}
cargo install --quiet --root tiny --git "file://$scratch/first" "${crates[@]}"
installed tiny 3
cargo install --quiet --root full --git "file://$scratch/first" "${crates[@]}" --features full
installed full 6

(cd first && cargo package --quiet --all-features --workspace --exclude testkit)
echo 'The archive, cargo install and cargo package all work.'
