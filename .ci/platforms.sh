#!/usr/bin/env bash
# Builds with the oldest supported Rust, from conda-forge: for this machine, for
# aarch64 Linux and for musl, and as a check for macOS and Windows.
set -euo pipefail
cd "$(dirname "$0")/.."

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
arm=aarch64-unknown-linux-gnu
gnu=x86_64-unknown-linux-gnu
musl=x86_64-unknown-linux-musl
checked=(x86_64-apple-darwin x86_64-pc-windows-msvc)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tiny-games/rust-$version
if [[ ! -d $prefix/chosen ]]; then
  packages=(rust rust-src "rust-std-$arm" "${checked[@]/#/rust-std-}")
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]/%/=$version}" >/dev/null
  # Only these tools are taken from there, so the C compiler stays the machine's own.
  mkdir "$prefix/chosen"
  ln -s "$prefix"/bin/{cargo,rustc,rustdoc} "$prefix/chosen"
fi

built=$PWD/target/rust-$version
oldest() {
  PATH=$prefix/chosen:$PATH CARGO_TARGET_DIR=$built \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc "$@"
}
oldest rustc -V

# This compiles the tool and the signatures too, and holds the aarch64 sizes to the record.
oldest scripts/check.sh

# The usual Rust's harnesses play what the oldest builds. They find `rustc` on the path.
oldest cargo build --quiet --release --all-features
GAMES_DIR=$built/release RUSTC=$(rustup which rustc) PATH=$prefix/chosen:$PATH "$(rustup which cargo)" \
  test --quiet --all-features --test play -- --skip rules:: --skip long::
oldest cargo build --quiet --release --all-features --target $arm
GAMES_DIR=$built/$arm/release GAMES_RUNNER=qemu-aarch64 \
  cargo test --quiet --all-features --test play -- --skip rules:: --skip sig:: --skip plain:: --skip bare_native::

# conda-forge has no musl target, so `core` is built from source, for both alike.
RUSTC_BOOTSTRAP=1 oldest cargo build --quiet --release --all-features -Zbuild-std=core --target $gnu --target $musl
for game in "$built/$gnu"/release/*-tiny; do
  cmp "$game" "$built/$musl/release/${game##*/}"
done
# The full editions' bytes vary with the target's name, so they are played.
GAMES_DIR=$built/$musl/release cargo test --quiet --all-features --test play -- \
  _as_released _as_recorded ours_bare::full:: pipes::full::

for platform in $gnu "${checked[@]}"; do
  RUSTFLAGS='-D warnings' oldest cargo check --quiet --all-features --all-targets --target "$platform"
done
echo "Rust $version passes here, on aarch64 and for musl, and checks for ${checked[*]}."
