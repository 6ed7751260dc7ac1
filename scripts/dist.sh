#!/bin/sh
# Makes the release archive; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" dist "$@"
