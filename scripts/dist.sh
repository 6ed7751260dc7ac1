#!/usr/bin/env bash
# Usage: dist.sh [FOLDER]
#
# Makes a release archive of the six executables, the licence and their
# checksums in FOLDER, by default target/dist, and prints its path. The same
# source and toolchain give the same archive.
# shellcheck source=scripts/common.sh
. "$(dirname -- "$(readlink -f -- "$0")")/common.sh"

[[ $# -le 1 && ${1-} != -* ]] || fail "name at most one folder; see --help"
need cargo tar gzip sha256sum
folder=${1:-$target/dist}
build measure --features full

version=$("$target/measure/release/reverse-full" --version | cut -d' ' -f2)
name=tiny-games-$version-$(uname -m)-$(uname -s | tr '[:upper:]' '[:lower:]')
mkdir -p "$scratch/$name" "$folder"
for game in "${games[@]}"; do
  cp "$target/measure/release/$game"-{tiny,full} "$scratch/$name"
done
cp "$root/LICENSE" "$scratch/$name"
(cd "$scratch/$name" && sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .)
tar -C "$scratch" --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX \
  -cf - "$name" | gzip -9n >"$folder/$name.tar.gz"
echo "$folder/$name.tar.gz"
