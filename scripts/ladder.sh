#!/bin/sh
# Measures each step from a default build down to ours; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" ladder "$@"
