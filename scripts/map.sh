#!/bin/sh
# Shows where an executable's bytes go; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" map "$@"
