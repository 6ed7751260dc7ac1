#!/bin/sh
# Builds, tests and measures one tiny edition; see --help.
exec "$(dirname -- "$(readlink -f -- "$0")")/tool/start.sh" shave "$@"
