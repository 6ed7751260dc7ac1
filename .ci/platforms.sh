#!/usr/bin/env bash
# Builds and tests with the oldest supported Rust, from conda-forge: on this
# machine, for aarch64 Linux under qemu, and as a check for macOS and Windows.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$0")/../scripts/common.sh"
cd "$root"

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
arm=aarch64-unknown-linux-gnu
checked=(x86_64-apple-darwin x86_64-pc-windows-msvc)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tiny-games/rust-$version
if [[ ! -f $prefix/complete ]]; then
  need micromamba
  packages=(rust "rust-std-$arm" "${checked[@]/#/rust-std-}")
  rm -rf "$prefix"
  micromamba create --yes --prefix "$prefix" --channel conda-forge "${packages[@]/%/=$version}" >"$scratch/log" 2>&1 ||
    fail "$(cat "$scratch/log")"
  touch "$prefix/complete"
fi

# Only these tools are taken from there, so the linker stays the machine's own.
mkdir "$scratch/bin"
ln -s "$prefix"/bin/{cargo,rustc,rustdoc} "$scratch/bin"
export PATH=$scratch/bin:$PATH CARGO_TARGET_DIR=$target/rust-$version
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
rustc -V

cargo test --quiet --release --all-features
wc -c "$CARGO_TARGET_DIR"/release/*-{tiny,full}

cargo build --quiet --release --all-features --target $arm
GAMES_DIR=$CARGO_TARGET_DIR/$arm/release GAMES_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
  cargo test --quiet --all-features --test play --test full -- whole_games hints pipes::a_merge saved keys_act --skip sig:: --skip qemu::

for platform in "${checked[@]}"; do
  RUSTFLAGS='-D warnings' cargo check --quiet --release --all-features --all-targets --target "$platform"
done
echo "Rust $version passes here and on aarch64, and checks for ${checked[*]}."
