#!/bin/sh
# Times the games beside the C originals; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" bench "$@"
